//! From a connection to a request that the site may see, and back.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Query, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};

use super::guard::Caller;
use super::site::{Asked, Site};
use super::words;
use crate::base::cancel::Cancel;
use crate::base::locale::{Locale, Text};
use crate::render::html::desk::{MOST_MB, too_large};

const MOST_BYTES: usize = MOST_MB << 20;
/// How soon Ctrl-C is noticed.
const QUIT_INTERVAL: Duration = Duration::from_millis(50);

/// Answers requests until `quit`.
pub fn listen(listener: TcpListener, site: Arc<Site>, quit: &Cancel) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let served = runtime.block_on(async {
        let router = axum::Router::new().fallback(answer).with_state(site);
        tokio::spawn(
            axum::serve(tokio::net::TcpListener::from_std(listener)?, router).into_future(),
        );
        while !quit.is_cancelled() {
            tokio::time::sleep(QUIT_INTERVAL).await;
        }
        Ok(())
    });
    // A tab may be waiting for news, and is not waited for.
    runtime.shutdown_background();
    served
}

async fn answer(State(site): State<Arc<Site>>, request: Request) -> Response {
    let mut response = admit(site, request).await;
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        // Every address holds the token. With `no-referrer`, a POST's origin would be `null`.
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "SAMEORIGIN"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// No body is read until its sender and its length have passed.
async fn admit(site: Arc<Site>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let asked = Query::<Asked>::try_from_uri(&head.uri).map(|it| it.0).unwrap_or_default();
    let locale = Locale::from_tag(&asked.lang).unwrap_or(Locale::current());
    let refuse =
        move |status: StatusCode, why: Text| (status, why.get(locale).to_owned()).into_response();
    let caller = site.guard.caller(&head, &asked.token);
    match caller {
        Caller::Stranger => return refuse(StatusCode::FORBIDDEN, words::not_yours()),
        Caller::Arriving => return Redirect::to(&site.guard.home()).into_response(),
        Caller::Owner | Caller::Companion => {}
    }
    let length =
        head.headers.get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
    let body = match length > Some(MOST_BYTES as u64) {
        true => None,
        false => axum::body::to_bytes(body, MOST_BYTES).await.ok(),
    };
    let Some(body) = body else {
        return refuse(StatusCode::PAYLOAD_TOO_LARGE, too_large(MOST_MB));
    };
    let work = move || match (caller, head.method.as_str()) {
        (Caller::Companion, _) => site.receive(&body).map(|()| Some(().into_response())),
        (_, "GET") => site.get(head.uri.path(), &asked),
        (_, "POST") => site.post(head.uri.path(), &body),
        _ => Ok(None),
    };
    match tokio::task::spawn_blocking(move || locale.during(work)).await {
        Ok(Ok(Some(response))) => response,
        Ok(Ok(None)) => refuse(StatusCode::NOT_FOUND, words::nothing_here()),
        Ok(Err(failure)) => refuse(StatusCode::BAD_REQUEST, failure.cause),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
