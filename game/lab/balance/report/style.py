"""The report's style sheet, in the game's palette."""

STYLE = """
* { box-sizing: border-box; print-color-adjust: exact }
body { margin: 0; background: #f1e4c3; color: #1f1220; font: 16px/1.5 system-ui, sans-serif }
header { background: #33222e; color: #fff4d8; border-bottom: 5px solid #f6bd3c; padding: 30px 0 }
header > *, main { max-width: 976px; margin: 0 auto; padding: 0 20px }
main { padding-bottom: 30px }
h1, h2 { font-family: Georgia, serif; line-height: 1.2 }
h1 { font-size: 40px; color: #f6bd3c; margin-bottom: 8px }
h2 { font-size: 26px; margin: 0 0 10px }
section { background: #fffdf2; border: 2px solid #1f1220; border-radius: 10px;
  box-shadow: 0 4px 0 #bfa586; margin: 26px 0; padding: 22px 26px }
section > p { max-width: 48em; margin: 8px 0 }
a { color: inherit; text-decoration-color: #bfa586; text-underline-offset: 3px }
code { overflow-wrap: anywhere }
ul { list-style: none; margin: 0; padding: 0 }
li { display: grid; grid-template-columns: 112px 1fr; gap: 16px; align-items: start;
  padding: 9px 0; border-top: 1px solid #eadfc4 }
li a { display: block; font-weight: 700; font-size: 17px }
.mark { border: 2px solid; border-radius: 14px; text-align: center; font-weight: 700;
  font-size: 14px; padding: 1px 0 }
.Sound { color: #1d666e; background: #dff7f0 }
.Unsettled { color: #7a4a10; background: #fff0a8; border-style: dashed }
.Fault { color: #fffdf2; background: #952640; border-color: #952640 }
.Fact { color: #5d4c55; border-color: #d8c9a8 }
figure { margin: 20px 0 6px }
figcaption, h3 { font-size: 17px; font-weight: 700; margin: 20px 0 4px }
.wide { overflow-x: auto }
svg { display: block; width: 100%; min-width: 720px; font-size: 14px; fill: #1f1220 }
svg, table { font-variant-numeric: tabular-nums }
.quiet { fill: #66555e; font-size: 13px } .middle { text-anchor: middle } .end { text-anchor: end }
.band { fill: #fff0a8; opacity: .6 } .stripe { fill: #623526; opacity: .05 }
.grid { stroke: #e0d3b4 } .even { stroke: #1f1220 } .reach { stroke: #1f1220; stroke-width: 2 }
.level, .above, .below, .bar { stroke: #1f1220; stroke-width: 1.5; stroke-linejoin: round }
.level { fill: #fffdf2 } .above { fill: #4a6fd8 } .below { fill: #ff8a6b } .bar { fill: #8fe8d4 }
table { border-collapse: collapse; width: 100%; margin: 8px 0; font-size: 15px }
th, td { padding: 6px 10px; text-align: left; vertical-align: top; border-top: 1px solid #eadfc4 }
thead th { border-top: 0; color: #66555e; font-size: 14px; vertical-align: bottom }
tbody th, .figure { white-space: nowrap }
.matrix td, .matrix thead th { text-align: center; padding: 6px 4px }
.matrix td { border: 2px solid #fffdf2 }
@media (max-width: 600px) { section { padding: 14px } li { grid-template-columns: 1fr; gap: 4px }
  .mark { width: 112px } }
"""
