# Turns journey.txt or lessons.txt into calls of CHAPTER() and PUZZLE(), which C then defines.

function flush(    word) {
    if (name == "")
        return
    word = game == "seek" ? "seek-hideout-" : "sheep-pen-"
    printf "PUZZLE(\"%s%d\", %d, GAME_%s, N_(\"%s\"), N_(\"%s\"),\n", word, number, number,
        toupper(game), name, story
    printf "       \"peekabaa 3\\n%s\", %d, %d, %s)\n", board, chapters - 1, lesson, face
    name = ""
}

function rest() {
    return substr($0, length($1) + 2)
}

/^#/ || !NF { next }
$1 == "chapter" { flush(); chapters++; chapter = rest(); next }
$1 == "gift" { printf "CHAPTER(N_(\"%s\"), N_(\"%s\"))\n", chapter, rest(); next }
$1 == "name" { flush(); name = rest(); story = board = ""; number = lesson = face = 0; next }
$1 == "story" { story = story (story == "" ? "" : " ") rest(); next }
$1 == "lesson" { lesson = $2; next }
$1 == "face" { face = "U'" $2 "'"; next }
$1 == "game" { game = $2 }
$1 == "hideout" || $1 == "pen" { number = $2 }
{
    gsub(/\?/, "\\?") # or two shy tiles would begin a trigraph
    board = board $0 "\\n"
}
END { flush() }
