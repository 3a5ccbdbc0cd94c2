# The program itself lists the candidates. Where it has none, bash offers file names.
_lele() {
  local IFS=$'\n'
  COMPREPLY=($("${1/#\~/$HOME}" complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _lele lele
