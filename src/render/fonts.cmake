# Finds the four fonts and hands their paths to the render layer. Set a FONT_* variable to use another file.
function(font variable file family package)
    find_file(${variable} ${file} PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts /Library/Fonts
              PATH_SUFFIXES truetype/${family} ${package} ${package}-fonts TTF)
    if(NOT ${variable})
        message(FATAL_ERROR "${file} was not found. Install fonts-${package}, or pass -D${variable}=PATH.")
    endif()
    target_compile_definitions(render PRIVATE ${variable}="${${variable}}")
endfunction()

font(FONT_TEXT Lato-Medium.ttf lato lato)
font(FONT_HEAVY Lato-Heavy.ttf lato lato)
font(FONT_TITLE Vollkorn-SemiBold.ttf vollkorn vollkorn)
font(FONT_FALLBACK wqy-microhei.ttc wqy wqy-microhei)

# Drawing never reads errno, and without this flag no loop that takes a square root is vectorised.
target_compile_options(render PRIVATE -fno-math-errno)
