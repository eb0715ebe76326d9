# Takes lines of "case wall user system kilobytes file-sizes...", sorted by case and wall time. Reports each case's median run.
{
  if (!runs[$1]++) order[++cases] = $1
  line[$1, runs[$1]] = $0
  if ($5 > memory[$1]) memory[$1] = $5
}
END {
  print "| Case | Runs | Wall | Client CPU | Memory | Files |\n| --- | --- | --- | --- | --- | --- |"
  for (i = 1; i <= cases; i++) {
    name = order[i]
    fields = split(line[name, int(runs[name] / 2) + 1], run)
    wall[name] = run[2]
    cpu[name] = run[3] + run[4]
    for (file = 6; file <= fields; file++) bytes[name] += run[file]
    printf "| %s | %d | %.1f s | %.1f s | %d MB | %d MB |\n", name, runs[name], wall[name], cpu[name], memory[name] / 1024, bytes[name] / 1048576
  }
  print "\n| Case | Peer | Times as fast | Client CPU, of the peer's | Files, of the peer's |\n| --- | --- | --- | --- | --- |"
  for (i = cases; i >= 1; i--) {
    for (j = 1; j <= cases; j++) {
      split(order[i], ours, "-")
      split(order[j], peer, "-")
      if (ours[2] == peer[2] && (ours[1] == "spile" && peer[1] ~ /spark|adbc|psql/ || ours[1] " " peer[1] ~ /(portable|keyed) spark|hdfs spile/))
        printf "| %s | %s | %.2f | %.2f | %.2f |\n", order[i], peer[1], wall[order[j]] / wall[order[i]], cpu[order[i]] / cpu[order[j]], bytes[order[i]] / bytes[order[j]]
    }
  }
}
