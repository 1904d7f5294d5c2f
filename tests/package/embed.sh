#!/usr/bin/env bash
# minclue inside another CMake project, fetched from a git URL; and without its dependencies.
# shellcheck source=tests/package/support.bash
source "$(dirname "$0")/support.bash"

# A repository of the files as they are now, committed or not.
mkdir repository
cp -r "$root"/{CMakeLists.txt,LICENSE,cmake,benchmarks,cnf,src,tests} repository
git -C repository init --quiet --initial-branch main
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit --quiet -m Snapshot

# The parent has tests of its own, and targets whose names ours could have taken.
cp -r "$root/examples/embed" parent
sed -i '/^project/a include(CTest)\nadd_custom_target(test_support)\nadd_custom_target(faults)' \
  parent/CMakeLists.txt
# Unoptimised, it builds much sooner.
builds_example parent -DMINCLUE_URL="file://$PWD/repository" -DCMAKE_BUILD_TYPE=Debug
succeeds ctest --test-dir consumer --show-only
expect_out_has "Total Tests: 0"
succeeds cmake --install consumer --prefix prefix
expect test ! -e prefix -a ! -e consumer/CPackConfig.cmake

# A find command takes a cached false value as its answer.
succeeds cmake -S repository -B without_cmocka -DCMOCKA_LIBRARY=OFF
expect_err_has "libcmocka-dev"
run ctest --test-dir without_cmocka --no-tests=error
expect_status 8
expect_err_has "No tests were found"
for need in PICOSAT:picosat YAJL:libyajl-dev EXPAT:libexpat1-dev CSV:libcsv-dev Z:zlib1g-dev; do
  run cmake -S repository -B "without_${need%:*}" "-D${need%:*}_LIBRARY=OFF"
  expect_status 1
  expect_err_has "sudo apt-get install ${need#*:}"
done
