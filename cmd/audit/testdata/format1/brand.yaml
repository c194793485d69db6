name: Northwind Digital
colors: {primary: "#0b3d3a", accent: "#0f766e"}
contact: [hello@northwind.example]
introduction: Thank you for asking us.
closing: We can make these changes this week.
footer: Confidential
hide: [evidence]
