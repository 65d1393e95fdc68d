#compdef peekabaa

local -a common games seek sheep own
local curcontext=$curcontext state state_descr line
typeset -A opt_args

common=(
    '--plain[lines of text, for screen readers and scripts]'
    '--brief[in plain mode, say only what changed]'
    '--labels[keep a key on every free card]'
    '--private[in an arcade, be neither listed nor watched]'
    '--no-bell[in an arcade, ring no bell for races]'
    '--ascii[no emoji or box characters]'
    '--no-color[no colour]'
    '--no-clock[hide the clock until the end]'
    '--no-animation[no animation]'
    '--no-mouse[leave the mouse to the terminal]'
    '--theme=[the colours]:theme:(dark light colorblind)'
    '--deck=[the faces of the cards]:deck:(auto faces farm)'
    '--rgb=[24-bit colour]:when:(auto off on)'
    '--view=[how the board lies]:view:(auto flat tilted)'
    '--lang=[English or Chinese]:language:(auto en zh)'
    '(- *)--help[print the commands and options]'
    '(- *)--version[print the version]'
)
local grades='easy medium hard fiendish' day='--seed=[the day, counted from 1970]:day: '
games=(
    '--classic[the original deal, with no promise of fairness]'
    '--daily[the deal of the day, the same for everyone]'
    '--seed=[the same seed gives the same deal]:number: '
)
local operators='--operators=[how many hide; a range keeps the count secret]:N or MIN-MAX: '
seek=(
    $games $operators
    '--preset=[a size and a number of operators]:preset:(secret beginner intermediate expert)'
    '--logic=[how much reasoning it takes]:level:(easy medium hard)'
    "--hideout=[a fresh puzzle, or one of the journey]:grade or number:($grades $(print {1..28}))"
    '--with=[what the puzzle is made of]:ideas:_sequence compadd - none gaps shy lines patches'
    '--size=[up to 100x100]:WxH: '
    '--start=[turn this tile at once]:tile, such as e5: '
)
sheep=($games "--level=[how hard the pile is]:level:($(print {1..30}))"
    "--pen=[a fresh puzzle, or one of the journey]:grade or number:($grades $(print {1..20}))"
    '--with=[what the puzzle is made of]:ideas:_sequence compadd - none narrow sleepers')

_arguments -C $common '1:command:((
    seek\:"play Hide and Seek"
    sheep\:"play Sheep"
    puzzle\:"the puzzle of the day"
    journey\:"the map of hideouts and pens"
    play\:"play a board from a file"
    replay\:"watch a recorded game"
    deal\:"print boards"
    solve\:"analyse a board or a position"
    code\:"print a board as one word"
    learn\:"short lessons in both games"
    scores\:"print statistics and best results"
    serve\:"run an arcade for friends"
    invite\:"let in public keys"
    guests\:"list who may come"
    remove\:"shut a guest out"
    host\:"one visit to a shared arcade"
))' '*::argument:->command' && return
[[ $state == command ]] || return

case $words[1] in
seek) own=($seek) ;;
sheep) own=($sheep) ;;
puzzle) own=($day) ;;
play | replay | code) own=('1:game file:_files') ;;
solve) own=($operators '1:board or position:_files') ;;
scores) own=('--csv[a row for each finished game]') ;;
serve)
    own=('--port=[the port]:number: ' '--listen=[this address alone]:address: '
        '--open[let in any key]' '--code[let in any key that brings a code]' '1:arcade:_directories')
    ;;
invite) own=('1:arcade:_directories' '2:public keys:_files') ;;
guests) own=('--new-code[replace the code]' '1:arcade:_directories') ;;
remove) own=('1:arcade:_directories' '2:nickname: ') ;;
host) own=('--player=[who is visiting]:ID: ' '--door[keep to the terms of serve]' '1:arcade:_directories') ;;
deal)
    own=('--count=[how many, for one seed after another]:number: ' '1:game:(seek sheep puzzle)')
    (( $words[(I)puzzle] )) && own+=($day)
    (( $words[(I)seek] )) && own+=($seek)
    (( $words[(I)sheep] )) && own+=($sheep)
    ;;
esac
_arguments $common $own
