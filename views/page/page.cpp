// SPDX-License-Identifier: MIT
#include "views/page/page.h"

#include "views/shell/screen.h"

namespace parlour {

Page::Page(Screen& screen, QString themeSection)
    : Layer(screen, Kind::Page), m_themeSection(std::move(themeSection))
{
}

const Theme& Page::theme() const
{
    return Theme::named(screen().preferences().get(settings::ThemeId), m_themeSection);
}

void Page::compose(Stage& stage, const QRect& area)
{
    stage.setTheme(theme());
    const chrome::Title words = title();
    stage.speakOnce(asSentences(QStringList{words.heading} + words.facts));
    chrome::titleBar(stage,
                     {area.x(), area.y() - chrome::BarHeight, area.width(), chrome::BarHeight},
                     words, backCommand());
    chrome::felt(stage, area);
    composePage(stage, area);
    stage.setTheme(screen().theme());
}

Commands Page::commands()
{
    return pageCommands() << backCommand();
}

Command Page::backCommand()
{
    return {"back", tr("Back"), {Qt::Key_Escape}, [this] { close(); }};
}

} // namespace parlour
