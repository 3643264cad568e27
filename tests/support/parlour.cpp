// SPDX-License-Identifier: MIT
#include "tests/support/parlour.h"

#include "views/style/shapes.h"
#include "views/table/result_layer.h"

#include <QAction>
#include <QLineEdit>
#include <QMenuBar>
#include <QTest>

namespace parlour::test {

Parlour::Parlour(const LaunchOptions& options, const QString& home)
    : storage(foldersIn(home.isEmpty() ? scratch.path() : home))
{
    preferences.set(settings::ReducedMotion, true);
    preferences.set(settings::Muted, true);
    preferences.set(settings::ShowTips, false);
    QObject::connect(&window.navigator(), &Navigator::screenChanged, &window,
                     [this](Screen* screen) {
                         QObject::connect(screen, &Screen::sounded, &window,
                                          [this](Cue cue) { cues.append(cue); });
                     });
    QObject::connect(&window.view(), &ScreenView::spoken, &window,
                     [this](const QString& text) { spoken.append(text); });
    if (!preferences.values().contains("window")) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(960, 600);
    }
    window.launch(options);
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not open");
}

void Parlour::settle()
{
    storage.queue().drain();
    QCoreApplication::processEvents();
}

void Parlour::readResult()
{
    clock.run(ResultLayer::TimeToNotice);
}

void Parlour::start(const QString& game, int deal, const QJsonObject& details)
{
    window.launcher().start({.game = game, .deal = DealNumber::from(deal), .details = details});
}

QPoint Parlour::placeOf(const QString& target) const
{
    const Target* found = stage().targets().find(target);
    if (!found || found->area.isEmpty())
        qFatal("No target %s is on the table", qPrintable(target));
    return middleOf(found->area);
}

bool Parlour::shows(const QString& text) const
{
    return stage().texts().join(u' ').contains(text);
}

QString Parlour::readable() const
{
    QStringList words;
    for (const Element& element : stage().outline())
        words << element.name << element.detail;
    return words.join(u'\n');
}

int Parlour::countOf(const QPixmap& picture) const
{
    return int(std::ranges::count_if(window.view().presented()->items(), [&](QGraphicsItem* item) {
        const auto* still = dynamic_cast<StillItem*>(item);
        return still && still->content() == StillItem::Content(StillItem::Picture{picture});
    }));
}

QStringList Parlour::misfits() const
{
    const Screen& screen = *window.view().presented();
    const QRect whole = screen.sceneRect().toRect();
    QStringList found;
    for (QGraphicsItem* item : screen.items()) {
        const auto* still = dynamic_cast<StillItem*>(item);
        const auto* text = still ? std::get_if<StillItem::Text>(&still->content()) : nullptr;
        if (text && (text->text.contains(u'…') || !grown(whole, 1).contains(still->area())))
            found.append(text->text);
    }
    for (const Target& target : stage().targets().all()) {
        if (!target.area.isEmpty() && !whole.contains(target.area))
            found.append(target.id);
    }
    return found;
}

void Parlour::press(Qt::Key key) const
{
    QTest::keyClick(&window.view(), key);
}

void Parlour::type(const QString& keys) const
{
    QTest::keyClicks(&window.view(), keys);
}

QPoint Parlour::toViewport(QPoint point) const
{
    const ScreenView& view = window.view();
    return view.viewport()->mapTo(&window, view.mapFromScene(QPointF(point) + QPointF(0.3, 0.3)));
}

void Parlour::pointAt(QPoint point) const
{
    QTest::mouseMove(window.windowHandle(), toViewport(point));
}

void Parlour::click(QPoint point) const
{
    drag(point, point);
}

void Parlour::drag(QPoint from, QPoint to, std::optional<QPoint> via) const
{
    pointAt(from);
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, toViewport(from));
    pointAt(via.value_or((from + to) / 2));
    pointAt(to);
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, toViewport(to));
}

void Parlour::answer(const QString& name) const
{
    const std::vector<Target>& targets = stage().targets().all();
    const auto found = std::ranges::find(targets, name, &Target::name);
    if (found == targets.end())
        qFatal("Nothing on the screen is called %s", qPrintable(name));
    click(QString(found->id));
}

QLineEdit* Parlour::field() const
{
    return qobject_cast<QLineEdit*>(window.focusWidget());
}

void Parlour::enter(const QString& text) const
{
    if (!field())
        qFatal("Nothing asks for text");
    field()->insert(text);
    QTest::keyClick(field(), Qt::Key_Return);
}

void Parlour::choose(const QString& item) const
{
    for (QMenu* menu : window.menuBar()->findChildren<QMenu*>())
        emit menu->aboutToShow();
    for (QAction* action : window.menuBar()->findChildren<QAction*>()) {
        if (action->text().section(u'\t', 0, 0).remove(u'&') == item)
            return action->trigger();
    }
    qFatal("No menu item is called %s", qPrintable(item));
}

} // namespace parlour::test
