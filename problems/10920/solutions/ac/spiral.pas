program Spiral;
var
  size, p, ring, side, steps, corner: int64;

function AtMost(value, limit: int64): int64;
begin
  if value < 0 then AtMost := 0 else if value > limit then AtMost := limit else AtMost := value;
end;

begin
  read(size, p);
  while size <> 0 do
  begin
    ring := (trunc(sqrt(p - 1)) + 1) div 2;
    side := 2 * ring;
    steps := p - (side - 1) * (side - 1);
    corner := (size + 1) div 2 + ring;
    writeln('Line = ', corner - AtMost(steps - side, side) + AtMost(steps - 3 * side, side),
            ', column = ', corner - AtMost(steps, side) + AtMost(steps - 2 * side, side), '.');
    read(size, p);
  end;
end.
