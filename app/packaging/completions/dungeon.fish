# Completion for fish. The words come from the program's help, so they are never out of date.
complete -c dungeon -n __fish_use_subcommand \
    -a "(dungeon --help | string replace -rf '^  ([a-z]+)  +' '\$1\t')"
complete -c dungeon -a "(dungeon worlds | string replace -r ' +' '\t')"
for option in (dungeon --help | string replace -rf '^  --([a-z-]+).*' '$1')
    complete -c dungeon -l $option
end
complete -c dungeon -l level -x -a "easy medium hard fiendish"
