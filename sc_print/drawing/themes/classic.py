"""Bright pieces on white, with backs in blue, lime and orange."""

from sc_print.drawing.theme import Back, BoxColours, Theme

THEME = Theme(
    name="classic",
    pieces=(
        *("#ffd03e", "#ff9d42", "#f4706b", "#e687cf", "#9b96f2", "#55b9de"),
        *("#45c5a0", "#d8b27c", "#7f9db9", "#c97f9d", "#8fbf6a", "#b8a6d9"),
    ),
    starter="#b5d843",
    dark="#1f2d3d",
    soft="#5b6978",
    faint="#a3afbb",
    accent="#2d6398",
    heading="#1f2d3d",
    backs={
        "piece": Back("#173a5e", ("#2d6398", "#4288c4", "#26558a", "#62b1e0", "#3674ad"), 9),
        "starter": Back("#6f9a26", ("#b5d843", "#cde675", "#a0c938", "#dcee98", "#c0de58"), 8),
        "reference": Back("#a8481c", ("#e8793a", "#f59a4e", "#d5652b", "#fbbb6b", "#ef8a42"), 11),
    },
    box=BoxColours(
        ground="#173a5e",
        flap="#2d6398",
        text="#ffffff",
        soft="#d5e5f4",
        accent="#ffd03e",
        pieces=(
            *("#55b9de", "#b5d843", "#9b96f2", "#e687cf"),
            *("#45c5a0", "#f4706b", "#ff9d42", "#ffd03e"),
        ),
    ),
)
