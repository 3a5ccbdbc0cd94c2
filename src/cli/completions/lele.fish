# The program itself lists the candidates. Where it has none, fish offers file names.
function __lele_candidates
    set -l typed (commandline -opc)
    set -l last (commandline -ct)
    $typed[1] complete -- $typed[2..] "$last" 2>/dev/null | string match -r '.+'
end
complete -c lele -n '__lele_candidates >/dev/null' -f -a '(__lele_candidates)'
