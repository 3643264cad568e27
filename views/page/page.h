// SPDX-License-Identifier: MIT
#pragma once

#include "views/shell/chrome.h"
#include "views/shell/layer.h"

namespace parlour {

/// A layer that takes the whole window, title bar and all, until Esc leads back: a chooser, the
/// preferences or the rules. The game waits underneath.
class Page : public Layer
{
    Q_OBJECT

public:
    bool isOpaque() const override { return true; }
    bool stopsTime() const override { return true; }
    void compose(Stage& stage, const QRect& area) final;
    Commands commands() final;

protected:
    using Title = chrome::Title;

    /// `themeSection` names the game whose colours it takes, if any.
    Page(Screen& screen, QString themeSection);

    const Theme& theme() const;
    void setThemeSection(const QString& section) { m_themeSection = section; }

private:
    virtual Title title() const = 0;
    /// `area` lies between the bars, and is covered with felt already.
    virtual void composePage(Stage& stage, const QRect& area) = 0;
    /// Without Esc, which every page has.
    virtual Commands pageCommands() = 0;

    Command backCommand();

    QString m_themeSection;
};

} // namespace parlour
