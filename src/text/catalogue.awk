# Turns a .po file into C initialisers, so that building needs no gettext.
# Both use the same escapes, so the quoted strings pass through untouched.
function flush() {
    if (id != "\"\"" && id != "" && text != "\"\"")
        print "{" id ", " text "},"
    id = text = ""
}
/^msgid / { flush(); id = substr($0, 7); next }
/^msgstr / { text = substr($0, 8); next }
/^"/ { if (text == "") id = id " " $0; else text = text " " $0 }
END { flush() }
