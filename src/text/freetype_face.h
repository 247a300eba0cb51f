#pragma once

#include <ft2build.h>

#include <new>
#include FT_FREETYPE_H

#include "core/handle.h"

namespace sward {

// A face with a FreeType of its own, so that threads need share nothing.
class FreeTypeFace {
 public:
  FreeTypeFace(const FT_Open_Args& source, int index) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    library_.reset(library);
    FT_Face face = nullptr;
    if (FT_Open_Face(library, &source, index, &face) == 0) face_.reset(face);
  }

  // TrueType or OpenType outlines: not a font of bitmaps, nor some other file.
  bool isUsable() const { return face_ && FT_IS_SCALABLE(face_) && FT_IS_SFNT(face_); }
  FT_Face get() const { return face_.get(); }

 private:
  Handle<FT_LibraryRec_, FT_Done_FreeType> library_;
  Handle<FT_FaceRec_, FT_Done_Face> face_;
};

}  // namespace sward
