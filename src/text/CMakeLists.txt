pkg_check_modules(TEXT_LIBRARIES REQUIRED IMPORTED_TARGET freetype2>=24 harfbuzz>=6 fribidi>=1.0)

sward_library(text PUBLIC sward_platform PRIVATE PkgConfig::TEXT_LIBRARIES)
sward_embed(sward_text embeddedFontBytes ${PROJECT_SOURCE_DIR}/fonts/DejaVuSans.ttf)
