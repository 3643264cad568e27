// SPDX-License-Identifier: MIT
#include "views/shell/caption_layer.h"

#include "views/shell/chrome.h"

namespace parlour {

void CaptionLayer::compose(Stage& stage, const QRect& area)
{
    // At the top, because what can be played lies lower.
    chrome::note(
        stage, area.adjusted(8, 4, -8, -4), m_text, [this] { close(); }, Qt::TopEdge);
}

bool CaptionLayer::keyPressed(const KeyStroke& stroke)
{
    close();
    return stroke.key == Qt::Key_Escape;
}

bool CaptionLayer::pointerPressed(QPoint /*point*/, Qt::MouseButton /*button*/)
{
    close();
    return true; // the click does no more, since the caption may hide what lies under it
}

} // namespace parlour
