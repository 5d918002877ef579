#include "core/project/Keychain.h"

#include "core/project/Secrets.h"

#include <QEventLoop>

#include <qt6keychain/keychain.h>

namespace tilescope {
namespace {

constexpr const char* service = "Tilescope";
/// The ion token and the Google key, each on a line.
constexpr const char* serviceKeys = "service keys";

using Callback = std::function<void(const Result<QString>&)>;

/// An absent entry is empty, and no failure.
void run(QKeychain::Job* job, const QString& key, const QObject* context, const Callback& done)
{
    job->setKey(key);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, done] {
        const auto* reading = qobject_cast<QKeychain::ReadPasswordJob*>(job);
        if (job->error() && job->error() != QKeychain::EntryNotFound)
            return done(Failure{job->errorString()});
        done(reading ? reading->textData() : QString());
    });
    job->start();
}

Result<QString> runAndWait(QKeychain::Job* job, const QString& key)
{
    QEventLoop loop;
    Result<QString> result = Failure{};
    run(job, key, &loop, [&](const Result<QString>& answer) {
        result = answer;
        loop.quit();
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return result;
}

QKeychain::Job* writing(const QString& text)
{
    auto* job = new QKeychain::WritePasswordJob(service);
    job->setTextData(text);
    return job;
}

} // namespace

void readSavedKeys(QObject* context, const std::function<void(const QString&, const QString&)>& done)
{
    run(new QKeychain::ReadPasswordJob(service), serviceKeys, context, [done](const Result<QString>& entry) {
        const QString lines = entry ? *entry : QString();
        done(lines.section('\n', 0, 0), lines.section('\n', 1, 1));
    });
}

void saveKeys(QObject* context, const std::optional<QString>& ionToken, const std::optional<QString>& googleKey,
              const std::function<void(const Result<bool>&)>& done)
{
    const Callback write = [=](const Result<QString>& stored) {
        if (!stored)
            return done(stored.failure());
        const QString lines =
            ionToken.value_or(stored->section('\n', 0, 0)) + '\n' + googleKey.value_or(stored->section('\n', 1, 1));
        const bool hasKeys = lines != "\n";
        run(hasKeys ? writing(lines) : new QKeychain::DeletePasswordJob(service), serviceKeys, context,
            [=](const Result<QString>& written) { done(written ? Result(hasKeys) : written.failure()); });
    };
    if (ionToken && googleKey)
        return write(QString());
    // This is only done for keys that were saved. A keychain that stays locked may say that it has none.
    run(new QKeychain::ReadPasswordJob(service), serviceKeys, context, [write](const Result<QString>& stored) {
        write(stored && stored->isEmpty() ? Failure{Tr::tr("the saved keys cannot be read; unlock it, or type both")}
                                          : stored);
    });
}

std::optional<QString> readSecret(const QString& key)
{
    const Result<QString> entry = runAndWait(new QKeychain::ReadPasswordJob(service), key);
    return entry && !entry->isEmpty() ? std::optional(*entry) : std::nullopt;
}

Result<Done> keepSecrets(const Project& project)
{
    const QMap<QString, QString> entries = secretsOf(project);
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (const Result<QString> written = runAndWait(writing(*entry), entry.key()); !written)
            return written.failure();
    }
    return Done{};
}

} // namespace tilescope
