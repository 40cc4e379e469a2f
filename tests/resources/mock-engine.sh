# A GTP or NBoard engine that knows no rules: it recites one game, whichever side it is asked for.
# usage: mock-engine.sh HABIT MOVE...
habit=$1
shift
moves=$*
ply=0

# Sets $move, or misbehaves.
think() {
    set -- $moves
    shift "$ply"
    move=$1
    case $habit in
        crash) echo "out of cheese" >&2; exit 3 ;;
        crash-once) [ -e crashed ] || { : >crashed; exit 3; } ;;
        orphan) sleep 600 & echo $! >>pids; exit 3 ;;
        hang) (sleep 600 & echo $! >>pids); echo $$ >>pids; : >hanging; exec sleep 600 ;;
        flood) while :; do echo chatter; done ;;
        endless-line) while :; do printf '%04096d' 0; done ;;
        illegal) move=h8 ;;
        false-pass) move=pass ;;
        nonsense) move=z9 ;;
        resign) move=resign ;;
    esac
}

answer() {
    printf '%s\r\n\r\n' "$*"
}

[ "$habit" != slow-start ] || sleep 3
echo "A banner"
while read -r command first second rest; do
    case $command in
        clear_board) ply=0; answer = ;;
        play)
            ply=$((ply + 1))
            if [ "$habit $second" = "plain pass" ]; then answer '? illegal move'; else answer =; fi ;;
        genmove) think; ply=$((ply + 1)); answer = "$move" ;;
        time_settings | time_left)
            case "$habit $first $second" in plain*.*) answer '? syntax error' ;; *) answer = ;; esac ;;
        set_game | level | setboard)
            if [ "$habit" = plain ]; then answer '? unknown command'; else answer =; fi ;;
        boardsize) answer = ;;
        name) answer = Mock ;;

        set)
            [ "$first" = game ] || continue
            game="$second $rest" ply=0
            while [ "$game" != "${game#*\][BW]\[}" ]; do game=${game#*\][BW]\[} ply=$((ply + 1)); done
            ;;
        move) ply=$((ply + 1)) ;;
        ping) echo "pong $first" ;;
        go)
            case $habit in
                needs-depth) echo 'warning: send "set depth" first' ;;
                thoughtful) ;;
                *) think; echo "status thinking"; echo "=== $move/1.5/0.0" ;;
            esac ;;
        hint) printf '%s\n' 'book F5 -1,1 12 30' 'search ?? 0 0 1' 'search D3-c3-PA 2.50 0 100% text' ;;
        analyze) printf 'analysis %s\n' '999 9' '1 -2.5' '0 0' ;;
        quit) exit ;;
    esac
done
