#compdef lele
# The program itself lists the candidates. Where it has none, zsh offers file names.
local -a candidates
candidates=(${(f)"$(${~words[1]} complete -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
if (($#candidates)); then compadd -a candidates; else _files; fi
