program Ant;
var
  n, shell, past, column, row: int64;
begin
  read(n);
  while n <> 0 do
  begin
    shell := trunc(sqrt(n));
    while shell * shell < n do inc(shell);
    past := n - (shell * shell - shell + 1);
    column := shell;
    row := shell;
    if past < 0 then row := shell + past else column := shell - past;
    if odd(shell) then writeln(column, ' ', row) else writeln(row, ' ', column);
    read(n);
  end;
end.
