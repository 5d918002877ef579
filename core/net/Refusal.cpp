#include "core/net/Refusal.h"

#include "core/base/Json.h"
#include "core/io/Inflate.h"
#include "core/net/CachePolicy.h"
#include "core/net/Services.h"
#include "core/net/Truncation.h"

#include <QRegularExpression>

namespace tilescope {
namespace {

constexpr size_t longestErrorBody = 64 << 10;
constexpr qsizetype longestExplanation = 300;

QString wordsInJson(const Json& root)
{
    for (const Json& words :
         {root["error"]["message"], root["message"], root["error_description"], root["detail"], root["error"]}) {
        if (words.isString())
            return words.string();
    }
    return {};
}

/// From the XML of S3, Azure or an OGC service, or else from a web page.
QString wordsInMarkup(const QString& markup)
{
    static const QRegularExpression message(
        R"((?is)<(?:\w+:)?(?:Message|ExceptionText|ServiceException)(?:\s[^>]*)?>(.*?)</)");
    static const QRegularExpression head(R"((?is)<head\b.*?</head\s*>)");
    const QRegularExpressionMatch match = message.match(markup);
    return htmlToPlainText(match.hasMatch() ? match.captured(1) : QString(markup).remove(head).replace('<', " <"));
}

QString wordsIn(const Bytes& body)
{
    const Bytes plain = gunzipped(body);
    const QString text = toQString(plain.text().substr(0, longestErrorBody)).trimmed();
    if (text.startsWith('{'))
        return wordsInJson(JsonDocument(plain).root());
    if (text.contains(QChar(0)) || text.contains(QChar::ReplacementCharacter))
        return {}; // such as a picture that says "blocked"
    return text.startsWith('<') ? wordsInMarkup(text) : text;
}

QString explanationIn(const HttpResponse& response, const HttpRequest& request)
{
    const auto found =
        attempt([&] { return response.body.size() <= longestErrorBody ? wordsIn(response.body) : QString(); });
    QString words = found ? *found : QString();
    // Masking one or two letters would only garble the words.
    for (const QByteArray& secret : secretsOf(request, 3))
        words.replace(QString::fromUtf8(secret), "***", Qt::CaseInsensitive);
    words = words.simplified();
    return words.size() > longestExplanation ? words.left(longestExplanation) + "…" : words;
}

} // namespace

Failure failureOf(const HttpResponse& response, const HttpRequest& request)
{
    const int status = response.status;
    // Amazon S3 answers so for an absent file, unless its bucket may be listed.
    const bool isHidden = status == 403 && response.body.text().contains("<Message>Access Denied<");
    const bool isAbsent = status == 404 || status == 410;
    const Failure::Kind kind = isAbsent || isHidden     ? Failure::Kind::Missing
                               : isPassingError(status) ? Failure::Kind::Unreachable
                                                        : Failure::Kind::Refused;
    // A server's stock page for an absent file says no more than the status.
    const bool isStockPage = isAbsent && headerValue(response.headers, "content-type").startsWith("text/html");
    const QString words = isStockPage ? QString() : explanationIn(response, request);
    return {words.isEmpty() ? statusText(status) : Tr::tr("%1; the server says \"%2\"").arg(statusText(status), words),
            kind};
}

std::optional<Failure> encodingFailureOf(const HttpResponse& response)
{
    // After gzip, what storage services and their users write there for plain bytes.
    static const QByteArrayList readable{"",     "identity", "gzip",  "x-gzip", "aws-chunked",
                                         "none", "binary",   "utf-8", "utf8"};
    for (const QByteArray& listed : headerValue(response.headers, "content-encoding").split(',')) {
        const QByteArray encoding = listed.trimmed().toLower();
        if (!readable.contains(encoding) && wholenessOf({.body = response.body}) != Wholeness::Whole)
            return Failure{Tr::tr("the server sends Content-Encoding \"%1\", though only gzip was asked for")
                               .arg(QString::fromLatin1(encoding.left(40))),
                           Failure::Kind::Unsupported};
    }
    return std::nullopt;
}

} // namespace tilescope
