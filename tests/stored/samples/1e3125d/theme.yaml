from: pastel
pieces: [orange, "#b08cec"]
starters: "#14532d"
back: back.png
logo: logo.jpg
