# Turns entry-points.txt into a linker version script, on standard output, and a FORWARD line for
# each function that entry-points.c does not define itself, in the file named by `header`.

/^#/ { next }

/:$/ {
  if (open++) print "local: *; };"
  print substr($1, 1, length($1) - 1) " { global:"
  next
}

{
  for (i = 1; i <= NF; i++) {
    print $i ";"
    if ($i !~ /^__(hip(Push|Pop)CallConfiguration|gnu_.*)$/) print "FORWARD(" $i ")" > header
  }
}

END { print "};" }
