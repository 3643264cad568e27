// SPDX-License-Identifier: MIT
#include "app/window/file_actions.h"

#include "app/catalog/load.h"
#include "app/storage/storage.h"
#include "app/window/game_launcher.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QTimer>

#include <future>

namespace parlour {
namespace {

const Setting<QString> LastFolder{"folder", {}};

QString historyFilters()
{
    return FileActions::tr("Exported histories (*.jsonl);;All files (*)");
}

} // namespace

FileActions::FileActions(GameLauncher& launcher, const Navigator& navigator, PageOpener& pages,
                         Storage& storage, QWidget* dropTarget)
    : m_launcher(launcher), m_navigator(navigator), m_pages(pages), m_storage(storage),
      m_dialogParent(dropTarget)
{
    dropTarget->setAcceptDrops(true);
    dropTarget->installEventFilter(this);
}

QFileDialog* FileActions::createFileDialog(const QString& title, const QString& filters)
{
    auto* dialog =
        new QFileDialog(m_dialogParent, title, m_storage.preferences().get(LastFolder), filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_storage.preferences().set(LastFolder, QFileInfo(path).path());
    });
    return dialog;
}

void FileActions::showMessage(const QString& text)
{
    if (GameScreen* screen = m_navigator.gameScreen()) {
        screen->table().showMessage(text, Ink::Accent);
        screen->refresh();
    }
}

void FileActions::chooseAndOpen()
{
    QFileDialog* dialog = createFileDialog(
        tr("Open a Game"), tr("Games and Golf boards (*.parlour *.txt *.board);;All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &FileActions::openInBackground);
    dialog->open();
}

QString FileActions::open(const QString& path)
{
    return receive(path, [&] { return load::openFile(path); });
}

void FileActions::openInBackground(const QString& path)
{
    // The task keeps the game, or the BadRecord that was thrown, for the window's thread.
    const auto task = std::make_shared<std::packaged_task<load::Opened()>>([path, home = thread()] {
        load::Opened opened = load::openFile(path);
        opened.game->moveToThread(home);
        return opened;
    });
    m_storage.queue().runOnce(
        DiskQueue::Lane::Files, [task] { (*task)(); }, this,
        [this, task, path](const auto&) {
            receive(path, [&] { return task->get_future().get(); });
        });
}

QString FileActions::receive(const QString& source, const std::function<load::Opened()>& read)
{
    try {
        const auto [game, warning] = read();
        if (!warning.isEmpty())
            m_storage.queue().notify(source + ": " + warning);
        if (game->isOver())
            m_launcher.replay(game->record());
        else
            m_launcher.receive(game->record());
        return {};
    } catch (const BadRecord& fault) {
        QString reason = fault.at(source).reason;
        m_pages.showError(tr("That game cannot be opened"), reason);
        return reason;
    }
}

void FileActions::chooseAndSave()
{
    const Record record = m_navigator.gameScreen()->session().recordToSave();
    QFileDialog* dialog = createFileDialog(tr("Save the Game As"), tr("Games (*.parlour)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("parlour");
    dialog->selectFile(record.game + (record.deal ? u'-' + record.deal->toText() : QString()) +
                       ".parlour");
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, record](const QString& path) { save(record, path); }, Qt::QueuedConnection);
    dialog->open();
}

void FileActions::save(const Record& record, const QString& path)
{
    const auto report = [this](const std::optional<DiskError>& error) {
        if (error)
            m_pages.showError(tr("The game cannot be saved there"), error->reason);
        else
            showMessage(tr("Saved"));
    };
    m_storage.queue().runOnce(
        DiskQueue::Lane::Files, [record, path] { writeFile(path, storedLine(record)); }, this,
        report);
}

void FileActions::chooseAndExportHistory()
{
    QFileDialog* dialog = createFileDialog(tr("Export the History"), historyFilters());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("jsonl");
    dialog->selectFile("pixel-parlour-" + QDate::currentDate().toString(Qt::ISODate) + ".jsonl");
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { m_storage.exportHistory(path); });
    dialog->open();
}

void FileActions::chooseAndImportHistory()
{
    QFileDialog* dialog = createFileDialog(tr("Import a History"), historyFilters());
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_storage.importHistory(path, this, [this] { emit historyImported(); });
    });
    dialog->open();
}

void FileActions::copyBoard()
{
    Session& session = m_navigator.gameScreen()->session();
    QGuiApplication::clipboard()->setText(session.game().as<BoardWriter>().boardText());
    session.notePeek(); // the text gives the stock away
    showMessage(tr("Copied the board as it was dealt"));
}

void FileActions::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data && (data->hasUrls() || !data->text().trimmed().isEmpty()))
        take(*data, tr("The text that you pasted"));
    else
        m_pages.showError(tr("There is nothing to paste"),
                          tr("First copy a friend's challenge, a saved game or a deal's number."));
}

void FileActions::take(const QMimeData& data, const QString& source)
{
    const QUrl url = data.urls().value(0);
    // Later, so that the program that a file was dragged from is not kept waiting on a question.
    QTimer::singleShot(0, this, [this, url, source, text = data.text()] {
        if (url.isLocalFile())
            openInBackground(url.toLocalFile());
        else
            takeText(text, source);
    });
}

void FileActions::takeText(const QString& text, const QString& source)
{
    if (const std::optional<DealNumber> deal = DealNumber::fromText(text)) {
        m_launcher.startDealAfterAsking(*deal);
        return;
    }
    receive(source, [&] {
        if (DealNumber::isMeantBy(text))
            throw BadRecord{DealNumber::complaintAbout(text)};
        return load::openBytes(text.toUtf8());
    });
}

bool FileActions::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    if (!drop->mimeData()->hasUrls() && !drop->mimeData()->hasText())
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        take(*drop->mimeData(), tr("The text that you dropped"));
    return true;
}

} // namespace parlour
