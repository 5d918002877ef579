# Completion for tilescope. The options come from the program's own help, so that they are always its real ones.
_tilescope() {
    local word=${COMP_WORDS[COMP_CWORD]} commands="render pick bench info features heights profile volume sight raster contours check copy extract" choices= command=
    [[ " $commands " == *" ${COMP_WORDS[1]} "* ]] && command=${COMP_WORDS[1]}
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --shading) choices="lit unlit toon" ;;
    --effects) choices="none shadows occlusion edges" ;;
    --light-culling) choices="tiled off" ;;
    --background) choices="transparent white black" ;;
    --sun) choices="off" ;;
    raster) choices="surface ortho change viewshed sun" ;;
    --source-heights) choices="ellipsoid EGM96" ;;
    --basemap) choices="osm" ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$1" $command --help | grep -oE '^ +(-., )?--[a-z-]+' | grep -oE -- '--.*')
        elif ((COMP_CWORD == 1)); then
            mapfile -t COMPREPLY < <(compgen -W "$commands" -f -- "$word")
            return
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -o filenames -F _tilescope tilescope
