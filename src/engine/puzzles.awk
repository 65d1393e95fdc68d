# Turns journey.txt or lessons.txt into calls of CHAPTER() and PUZZLE(), which C then defines.

function translated(text) {
    return text == "" ? "NULL" : "N_(\"" text "\")"
}

function flush(    key, i) {
    if (name == "")
        return
    key = (game == "seek" ? "seek-hideout-" : "sheep-pen-") number
    printf "PUZZLE(\"%s\", %d, GAME_%s, .name = %s,\n", key, number, toupper(game), translated(name)
    printf "       .story = %s, .hint = %s,\n", translated(story), translated(hint)
    printf "       .chapter = %d, .lesson = %d, .face = %s, .teaches = %s,\n", chapters - 1, lesson,
        face, teaches
    for (i = 1; i <= steps; i++)
        printf "       .walk[%d] = {\"%s\", %s},\n", i - 1, moves[i],
            translated(words[i] == "" ? words[i] = words[i - 1] : words[i])
    printf "       .board = \"peekabaa 3\\n%s\")\n", board
    name = ""
}

function rest() {
    return substr($0, length($1) + 2)
}

function continued(text) {
    return text (text == "" ? "" : " ") rest()
}

/^#/ || !NF { next }
$1 == "chapter" { flush(); chapters++; chapter = rest(); next }
$1 == "gift" { printf "CHAPTER(N_(\"%s\"), N_(\"%s\"))\n", chapter, rest(); next }
$1 == "name" {
    flush()
    name = rest()
    story = hint = board = ""
    number = lesson = face = teaches = steps = 0
    next
}
$1 == "story" { story = continued(story); next }
$1 == "hint" { hint = continued(hint); next }
$1 == "lesson" { lesson = $2; next }
$1 == "face" { face = "U'" $2 "'"; next }
$1 == "teaches" { teaches = "IDEA_" toupper($2); next }
$1 == "step" { moves[++steps] = rest(); words[steps] = ""; next }
$1 == "say" { words[steps] = continued(words[steps]); next }
$1 == "game" { game = $2 }
$1 == "hideout" || $1 == "pen" { number = $2 }
{
    gsub(/\?/, "\\?") # Two shy tiles would otherwise begin a trigraph.
    board = board $0 "\\n"
}
END { flush() }
