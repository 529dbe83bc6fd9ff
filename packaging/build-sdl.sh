#!/bin/sh
# Builds SDL, by its own CMake files, and the binding's addon, for `linux` or `windows`.
# It runs in a folder that holds the sources, and leaves both results in out/.
set -eu
mkdir out
if [ "$1" = windows ]; then
  tools=x86_64-w64-mingw32-
  cxx=${tools}g++-posix # The -win32 compiler has no std::mutex.
  cross="-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=${tools}gcc-posix -DCMAKE_CXX_COMPILER=$cxx"
  defines="-DBUILDING_NODE_EXTENSION -DSDL_MAIN_HANDLED"
  libraries="-static prefix/lib/libSDL2.dll.a node.a"
  # The addon imports its host by this name, so node.exe cannot be renamed.
  ${tools}dlltool -d node-api-headers/def/node_api.def -D node.exe -l node.a
  built=prefix/bin/SDL2.dll
else
  tools='' cxx=g++ cross='' defines=-fPIC
  libraries="-Lprefix/lib -lSDL2 -Wl,-rpath,\$ORIGIN"
  built=prefix/lib/libSDL2-2.0.so.0
fi

cmake -S sdl -B build -G Ninja $cross -DCMAKE_INSTALL_PREFIX="$PWD/prefix" -DCMAKE_INSTALL_LIBDIR=lib \
  -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE=-O2 -DSDL_STATIC=OFF -DSDL_TEST=OFF -DSDL_RPATH=OFF
cmake --build build --target install
cp -L $built out/

printf '%s\n' addon/*.cpp | xargs -P "$(nproc)" -I {} $cxx -c {} -o {}.o -O2 -std=c++17 $defines \
  -DNAPI_VERSION=9 -DNAPI_CPP_EXCEPTIONS -DNODE_ADDON_API_DISABLE_DEPRECATED \
  -Inode-api-headers/include -Inode-addon-api -Iprefix/include/SDL2
$cxx -shared addon/*.o $libraries -o out/sdl.node
${tools}strip out/*
