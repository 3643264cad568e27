// SPDX-License-Identifier: MIT
#include "app/window/theme_palette.h"

#include "views/style/theme.h"

namespace parlour {

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme[Ink::Raised], theme[Ink::Bar]);
    palette.setColor(QPalette::Base, theme[Ink::Raised]);
    palette.setColor(QPalette::Highlight, theme[Ink::Accent]);
    palette.setColor(QPalette::HighlightedText, theme[Ink::OnAccent]);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme[Ink::Text]);
        palette.setColor(QPalette::Disabled, role, theme[Ink::Dim].darker(140));
    }
    // Some styles emboss disabled items with this.
    palette.setColor(QPalette::Disabled, QPalette::Light, theme[Ink::Raised]);
    return palette;
}

} // namespace parlour
