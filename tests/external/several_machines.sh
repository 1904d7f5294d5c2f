#!/usr/bin/env bash
# prove-in-shards over ssh, to a server of this test's own on the loopback address. A shard is killed
# half way, and the next run finishes the proof.
# shellcheck source=tests/command/support.bash
source "$(dirname "$0")/../command/support.bash"

server=
trap 'code=$?; [[ -z $server ]] || kill "$server"; (exit $code); finish' EXIT

for key in host user; do ssh-keygen -q -t ed25519 -N '' -C '' -f $key-key; done
cat >sshd_config <<END
ListenAddress 127.0.0.1
HostKey $PWD/host-key
AuthorizedKeysFile $PWD/user-key.pub
AuthenticationMethods publickey
StrictModes no
PermitUserRC no
DisableForwarding yes
PidFile none
END
# As root, sshd needs this empty folder, which only starting the system's service would make.
((EUID != 0)) || mkdir -p /run/sshd

# Nothing connects until the server has said that the port is its own.
for _ in {1..20}; do
  port=$((20000 + RANDOM % 10000))
  /usr/sbin/sshd -D -e -f "$PWD/sshd_config" -p $port 2>sshd.log &
  server=$!
  await $server grep -q "Server listening on 127.0.0.1 port $port" sshd.log && break
  server=
done
[[ -n $server ]] || { cat sshd.log && exit 1; }

echo "[127.0.0.1]:$port $(<host-key.pub)" >known_hosts
cat >ssh_config <<END
Host one two
  HostName 127.0.0.1
  Port $port
  IdentityFile $PWD/user-key
  IdentitiesOnly yes
  IdentityAgent none
  UserKnownHostsFile $PWD/known_hosts
  StrictHostKeyChecking yes
  BatchMode yes
END

# The program, but it notes each shard that comes by ssh, and may slow the second so that it can be
# caught at work.
cat >wrapper <<END
#!/bin/sh
previous=
for word; do
  [ "\$previous" != --shard ] || shard=\${word%/*}
  previous=\$word
done
[ -z "\$shard" ] || echo "\$shard \${SSH_CONNECTION##* }" >>$PWD/started
[ "\$shard" = 2 ] && [ -e $PWD/slow ] || exec "$program" "\$@"
echo \$\$ >$PWD/victim
exec "$program" "\$@" --engine sat
END
chmod +x wrapper

folder=$'it\'s {#}\né'
prove() {
  MINCLUE=$PWD/wrapper PARALLEL_HOME=$PWD "$root/scripts/prove-in-shards" "$root/examples/sparse.txt" 4 \
    "$folder" --json --exhaustive -- --ssh "ssh -F $PWD/ssh_config" --sshlogin 1/one,1/two
}
is_half_way() { grep -qsE '^progress 0 [0-3] [1-4] ' "$folder/shard-2.checkpoint"; }
prove_and_kill() {
  prove &
  await $! is_half_way && kill -KILL "$(<victim)"
  wait $!
}

touch slow
run prove_and_kill
expect_status 3
expect_out_has '"missing_shards":[2]'
expect is_half_way
expect test "$(sort started | xargs)" = "1 $port 2 $port 3 $port 4 $port"
expect test "$(cut -f2 "$folder/joblog" | sort -u | xargs)" = "Host one two"

rm slow started
run prove
expect_status 0
expect_out_has '"lower_bound":5,"proven":true,"basis":"search"'
expect test "$(<started)" = "2 $port"
