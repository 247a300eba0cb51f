# shellcheck shell=bash disable=SC2034,SC2154 # shares its variables with build-libraries
# How each static library is built. A recipe starts in an empty folder and installs into $prefix.

# The installed package whose source, headers or archive each library comes from.
declare -A packages=(
  [cli11]=libcli11-dev [deflate]=libdeflate-dev [ffmpeg]=libavcodec-dev [fmt]=libfmt-dev [freetype]=libfreetype-dev
  [fribidi]=libfribidi-dev [glm]=libglm-dev [harfbuzz]=libharfbuzz-dev [highway]=libhwy-dev [json]=nlohmann-json3-dev
  [tbb]=libtbb-dev [tiff]=libtiff-dev [toml]=libtomlplusplus-dev [vpx]=libvpx-dev [webp]=libwebp-dev
  [x264]=libx264-dev [xxhash]=libxxhash-dev [zlib]=libz-mingw-w64-dev
)

if [[ $target == windows ]]; then
  host=x86_64-w64-mingw32
  cc=$host-gcc-posix cxx=$host-g++-posix ar=$host-ar
  libraries=(cli11 glm json toml fmt highway tbb xxhash deflate zlib freetype harfbuzz fribidi x264 vpx webp tiff ffmpeg)
  export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
else
  # Debian's own archives serve for the rest.
  host=
  cc=gcc cxx=g++ ar=ar
  packages[zlib]=zlib1g-dev
  libraries=(fmt highway tbb freetype harfbuzz tiff ffmpeg)
fi

helpers=(with_cmake copy_headers)

# describe NAME LIBRARY INCLUDE_FOLDER: for pkg-config.
describe() {
  printf '%s\n' "Name: $1" "Description: $1" "Version: $(env -u PKG_CONFIG_LIBDIR pkg-config --modversion "$1")" \
    "Cflags: -I$prefix/$3" "Libs: -L$prefix/lib -l$2" >"$prefix/lib/pkgconfig/$1.pc"
}

with_cmake() {
  cmake -B built -G Ninja ${host:+--toolchain "$checkout/cmake/mingw.cmake"} -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_{C,CXX}_FLAGS="-O2 -DNDEBUG -ffunction-sections" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
    -DCMAKE_{INSTALL_PREFIX,FIND_ROOT_PATH}="$prefix" -DCMAKE_INSTALL_LIBDIR=lib "$@"
  cmake --build built --parallel "$jobs"
  cmake --install built
}

copy_headers() {
  dpkg-query -L "$package" | sed -nE 's#^/usr/((include|share/cmake)/.+)#\1#p' |
    tar -C /usr --no-recursion -cf - -T - | tar -C "$prefix" -xf -
}

recipe_cli11() { copy_headers; }
recipe_glm() { copy_headers; }
recipe_json() { copy_headers; }
recipe_toml() { copy_headers; }

recipe_fmt() {
  unpack
  with_cmake -DFMT_DOC=OFF -DFMT_TEST=OFF -DCMAKE_UNITY_BUILD=ON
}

recipe_highway() {
  unpack
  with_cmake -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
}

recipe_tbb() {
  unpack
  local sanitizer=
  [[ $target != thread-sanitizer ]] || sanitizer=thread
  with_cmake -DTBB_{STRICT,TEST,ENABLE_IPO}=OFF -DTBBMALLOC_BUILD=OFF -DTBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON \
    -DTBB_SANITIZE="$sanitizer"
}

recipe_xxhash() {
  unpack
  make -j "$jobs" CC="$cc" AR="$ar" CFLAGS=-O2 PREFIX="$prefix" libxxhash.a libxxhash.pc
  cp libxxhash.a "$prefix/lib"
  cp libxxhash.pc "$prefix/lib/pkgconfig"
  cp xxhash.h xxh3.h "$prefix/include"
}

recipe_deflate() {
  unpack
  "$cc" -O2 -I . -c lib/*.c
  "$cc" -O2 -I . -c lib/x86/cpu_features.c -o x86.o
  "$ar" rcs "$prefix/lib/libdeflate.a" ./*.o
  cp libdeflate.h "$prefix/include"
  describe libdeflate deflate include
}

recipe_zlib() {
  cp "/usr/$host/lib/libz.a" "$prefix/lib"
  cp "/usr/$host"/include/{zlib,zconf}.h "$prefix/include"
  sed "s#/usr/$host#$prefix#" "/usr/$host/lib/pkgconfig/zlib.pc" >"$prefix/lib/pkgconfig/zlib.pc"
}

recipe_x264() {
  unpack
  CC=$cc ./configure --prefix="$prefix" --host="$host" --cross-prefix="$host-" --enable-static --bit-depth=8 \
    --disable-{cli,opencl,interlaced} --extra-cflags=-O2
  make -j "$jobs" install-lib-static
}

recipe_vpx() {
  unpack
  CROSS=$host- CC=$cc CXX=$cxx ./configure --prefix="$prefix" --target=x86_64-win64-gcc --as=nasm --extra-cflags=-O2 \
    --disable-{examples,tools,docs,unit-tests,vp8,webm-io,libyuv,postproc,spatial-resampling,dependency-tracking}
  make -j "$jobs" install
}

recipe_webp() {
  unpack
  with_cmake -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
}

recipe_tiff() {
  unpack
  with_cmake -Dtiff-{tools,tests,contrib,docs}=OFF -D{cxx,jbig,jpeg,old-jpeg,lerc,libdeflate,lzma,webp,zstd}=OFF
}

recipe_freetype() {
  unpack
  # Its own copy of zlib would clash with the real one.
  with_cmake -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
}

recipe_harfbuzz() {
  unpack
  "$cxx" -std=c++17 -O1 -fno-exceptions -fno-rtti -ffunction-sections -DHB_NO_{AAT,BUFFER_SERIALIZE,BUFFER_VERIFY,MATH} \
    ${host:+-Wa,-mbig-obj} -c src/harfbuzz.cc
  "$ar" rcs "$prefix/lib/libharfbuzz.a" harfbuzz.o
  copy_headers
  describe harfbuzz harfbuzz include/harfbuzz
}

recipe_fribidi() {
  unpack
  ./configure --prefix="$prefix" --host="$host" --enable-static --disable-{shared,debug,deprecated} CC="$cc" CFLAGS=-O2
  make -j "$jobs" -C gen.tab
  make -j "$jobs" -C lib install
  cp fribidi.pc "$prefix/lib/pkgconfig"
}

# Only what src/media asks for.
recipe_ffmpeg() {
  unpack
  ./configure --prefix="$prefix" --cc="$cc" ${host:+--cross-prefix="$host-" --target-os=mingw32 --arch=x86_64} \
    --pkg-config=pkg-config --pkg-config-flags=--static --extra-{cflags=-I"$prefix/include",ldflags=-L"$prefix/lib"} \
    --optflags=-O2 --disable-{everything,autodetect,programs,doc,debug,network,avdevice,avfilter,swresample} \
    --disable-{avx512,xop,fma4} --enable-{gpl,libx264,libvpx,zlib} --enable-protocol=file \
    --enable-encoder=libx264,libvpx_vp9,prores_ks,ffv1,gif \
    --enable-decoder=h264,libvpx_vp9,prores,ffv1,gif,png,apng,mjpeg,bmp,dds,exr,psd,targa \
    --enable-parser=h264,vp9,gif,png,mjpeg \
    --enable-muxer=mp4,mov,matroska,webm,gif \
    --enable-demuxer=mov,matroska,gif,apng
  make -j "$jobs" install
}
