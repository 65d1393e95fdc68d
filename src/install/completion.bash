# Completion of peekabaa(6) for bash. It works with or without the bash-completion package.

_peekabaa_offer() {
    mapfile -t COMPREPLY < <(compgen "$@" -- "$current")
}

# The options that go with a command, or with deal and its game.
_peekabaa_options() {
    local own=''
    case $1 in
    seek) own='--preset --size --operators --start --logic --hideout --with --classic --daily --seed' ;;
    sheep) own='--level --pen --with --classic --daily --seed' ;;
    puzzle) own=--seed ;;
    deal) own=--count ;;
    solve) own=--operators ;;
    scores) own=--csv ;;
    serve) own='--port --listen --open --code' ;;
    guests) own=--new-code ;;
    host) own='--player --door' ;;
    esac
    echo "$own"
}

_peekabaa() {
    local current=${COMP_WORDS[COMP_CWORD]} operands=() awaiting='' word
    # Bash splits --theme=dark into three words.
    [[ $current == = ]] && current=
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then
            continue
        elif [[ $awaiting ]]; then
            awaiting=
        elif [[ $word =~ ^--(preset|size|operators|start|logic|hideout|pen|with|level|seed|count|player|port|listen|theme|deck|rgb|view|lang)$ ]]; then
            awaiting=$word
        elif [[ $word != -?* ]]; then
            operands+=("$word")
        fi
    done

    COMPREPLY=()
    if [[ $awaiting ]]; then
        case $awaiting in
        --preset) _peekabaa_offer -W 'secret beginner intermediate expert' ;;
        --logic) _peekabaa_offer -W 'easy medium hard' ;;
        --level) _peekabaa_offer -W '{1..30}' ;;
        --hideout) _peekabaa_offer -W 'easy medium hard fiendish {1..28}' ;;
        --pen) _peekabaa_offer -W 'easy medium hard fiendish {1..20}' ;;
        --with)
            # Each idea is offered after those that have been typed.
            local ideas='gaps shy lines patches'
            [[ ${operands[*]-} == *sheep ]] && ideas='narrow sleepers'
            local typed=${current%"${current##*,}"}
            current=${current##*,}
            [[ $typed ]] || ideas="none $ideas"
            _peekabaa_offer -P "$typed" -W "$ideas"
            ;;
        --theme) _peekabaa_offer -W 'dark light colorblind' ;;
        --deck) _peekabaa_offer -W 'auto faces farm' ;;
        --rgb) _peekabaa_offer -W 'auto off on' ;;
        --view) _peekabaa_offer -W 'auto flat tilted' ;;
        --lang) _peekabaa_offer -W 'en zh' ;;
        esac
    elif [[ $current == -* ]]; then
        local options='--plain --ascii --no-color --no-animation --no-mouse --no-clock --theme --deck --rgb --lang'
        options+=" --view --labels --private --no-bell --brief --help --version $(_peekabaa_options "${operands[0]-}")"
        [[ ${operands[0]-} == deal ]] && options+=" $(_peekabaa_options "${operands[1]-}")"
        _peekabaa_offer -W "$options"
    else
        case ${operands[*]-} in
        '') _peekabaa_offer -W 'seek sheep puzzle journey play replay deal solve code learn scores serve invite guests remove host' ;;
        deal) _peekabaa_offer -W 'seek sheep puzzle' ;;
        play | replay | solve | code | invite\ *) compopt -o filenames && _peekabaa_offer -f ;;
        host | serve | invite | guests | remove) compopt -o filenames && _peekabaa_offer -d ;;
        esac
    fi
}

complete -F _peekabaa peekabaa
