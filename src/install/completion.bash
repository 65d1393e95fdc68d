# Completion of peekabaa(6) for bash. It works with or without the bash-completion package.
# It keeps to what bash 3.2 has, since that is the version which comes with macOS.

_peekabaa_offer() {
    local offer
    while IFS= read -r offer; do
        [[ -z $offer ]] || COMPREPLY+=("$offer")
    done <<<"$(compgen "$@" -- "$current")"
}

_peekabaa_offer_paths() {
    type compopt &>/dev/null && compopt -o filenames
    _peekabaa_offer "$1"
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
    local current=${COMP_WORDS[COMP_CWORD]} operands=() awaiting='' word i
    local takes_value='^--(preset|size|operators|start|logic|hideout|pen|with|level|seed|count|player|port|listen|theme|deck|rgb|view|lang)$'
    # From version 4, bash splits --theme=dark into three words.
    [[ $current == = ]] && current=
    for ((i = 1; i < COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        if [[ $word == = ]]; then
            continue
        elif [[ $awaiting ]]; then
            awaiting=
        elif [[ $word =~ $takes_value ]]; then
            awaiting=$word
        elif [[ $word != -?* ]]; then
            operands+=("$word")
        fi
    done
    # Bash 3.2 leaves it as one word, but still replaces only what follows the equals sign.
    if [[ $current == --*=* ]]; then
        awaiting=${current%%=*}
        current=${current#*=}
    fi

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
        --lang) _peekabaa_offer -W 'auto en zh' ;;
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
        play | replay | solve | code | invite\ *) _peekabaa_offer_paths -f ;;
        host | serve | invite | guests | remove) _peekabaa_offer_paths -d ;;
        esac
    fi
}

if type compopt &>/dev/null; then
    complete -F _peekabaa peekabaa
else
    # Without compopt, paths are quoted only if every offer is treated as a path.
    complete -o filenames -F _peekabaa peekabaa
fi
