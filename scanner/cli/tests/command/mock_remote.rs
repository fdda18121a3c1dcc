//! One server on loopback that is a chart repository, an OCI registry and a git server, all read-only.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::Folder;
use crate::programs::Home;
use crate::sources::write_chart;

const MANIFEST: &str = "application/vnd.oci.image.manifest.v1+json";
/// Below `/private`, the server asks for the user `me` with the password `hunter2`.
const CREDENTIALS: &str = "Basic bWU6aHVudGVyMg==";

pub struct MockRemote {
    /// With the port.
    pub host: String,
    files: Folder,
    requests: Arc<Mutex<Vec<String>>>,
}

impl MockRemote {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let host = listener.local_addr().unwrap().to_string();
        let mock = MockRemote { host, files: Folder::with(&[]), requests: Arc::default() };
        let (top, requests) = (mock.files.path(""), mock.requests.clone());
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let request = Request::read(&stream);
                requests.lock().unwrap().push(request.path.clone());
                let _ = stream.write_all(&request.answer(&top));
            }
        });
        mock
    }

    /// The paths that were asked for since the last call.
    pub fn take_requests(&self) -> Vec<String> {
        std::mem::take(&mut self.requests.lock().unwrap())
    }

    /// Publishes `cart` 1.0.0 at `http://HOST/charts`, `http://HOST/private` and `oci://HOST/charts`.
    /// Gives the digest that it has in the registry.
    pub fn publish_chart(&self, cidr: &str) -> String {
        write_chart(&self.files, "cart", cidr);
        Home::empty().run(&self.files, "helm", "package cart");
        let packed = fs::read(self.files.path("cart-1.0.0.tgz")).unwrap();
        let mut description = json!({"apiVersion": "v2", "name": "cart", "version": "1.0.0"});

        let blob = |media_type: &str, bytes: &[u8]| {
            self.files.write(&format!("v2/charts/cart/blobs/{}", digest(bytes)), bytes);
            json!({"mediaType": media_type, "digest": digest(bytes), "size": bytes.len()})
        };
        let manifest = json!({
            "schemaVersion": 2,
            "mediaType": MANIFEST,
            "config": blob("application/vnd.cncf.helm.config.v1+json", description.to_string().as_bytes()),
            "layers": [blob("application/vnd.cncf.helm.chart.content.v1.tar+gzip", &packed)],
        })
        .to_string();
        for reference in ["1.0.0", &digest(manifest.as_bytes())] {
            self.files.write(&format!("v2/charts/cart/manifests/{reference}"), &manifest);
        }
        self.files.write("v2/charts/cart/tags/list", json!({"tags": ["1.0.0"]}).to_string());

        description["urls"] = json!(["cart-1.0.0.tgz"]);
        let index = json!({"apiVersion": "v1", "entries": {"cart": [description]}});
        for repository in ["charts", "private"] {
            self.files.write(&format!("{repository}/index.yaml"), index.to_string());
            self.files.write(&format!("{repository}/cart-1.0.0.tgz"), &packed);
        }
        digest(manifest.as_bytes())
    }

    /// Commits the files to a repository. Gives the URL of its folder `base`, as Kustomize takes it.
    pub fn publish_base(&self, name: &str, files: &[(&str, &str)]) -> String {
        let repository = format!("acme/{name}.git");
        for (file, text) in files {
            self.files.write(&format!("{repository}/base/{file}"), text);
        }
        let commit = "-c user.name=Test -c user.email=test@example.com commit --message Start";
        for step in ["init --initial-branch main", "add .", commit] {
            Home::empty().run(&self.files, "git", &format!("-C {repository} {step}"));
        }
        format!("http://{}/{repository}//base?ref=main", self.host)
    }

    /// Gives its URL.
    pub fn publish_file(&self, name: &str, text: &str) -> String {
        self.files.write(name, text);
        format!("http://{}/{name}", self.host)
    }
}

fn digest(bytes: &[u8]) -> String {
    format!("sha256:{:x}", Sha256::digest(bytes))
}

struct Request {
    /// Without the first slash and the query.
    path: String,
    head: Vec<String>,
    body: Vec<u8>,
}

impl Request {
    fn read(stream: &TcpStream) -> Self {
        let mut reader = BufReader::new(stream);
        let lines = reader.by_ref().lines().map_while(Result::ok);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let target = head.first().and_then(|line| line.split([' ', '?']).nth(1));
        let path = target.unwrap_or_default().trim_start_matches('/').to_owned();
        let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        reader.read_exact(&mut body).unwrap();
        Request { path, head, body }
    }

    fn answer(&self, top: &Path) -> Vec<u8> {
        let (status, media_type, body) = self.content(top);
        let (length, digest) = (body.len(), digest(&body));
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {length}\r\n\
             Docker-Content-Digest: {digest}\r\nConnection: close\r\n\r\n"
        );
        let wants_body = !self.head.first().is_some_and(|line| line.starts_with("HEAD "));
        [head.into_bytes(), if wants_body { body } else { Vec::new() }].concat()
    }

    fn content(&self, top: &Path) -> (&'static str, &'static str, Vec<u8>) {
        let path = &self.path;
        if path.starts_with("private/") && !self.head.iter().any(|it| it.ends_with(CREDENTIALS)) {
            return ("401 Unauthorized", "text/plain", Vec::new());
        }
        if let Some(repository) = path.strip_suffix("/info/refs") {
            let references = self.upload_pack(&top.join(repository), &["--advertise-refs"]);
            let body = [&b"001e# service=git-upload-pack\n0000"[..], &references].concat();
            return ("200 OK", "application/x-git-upload-pack-advertisement", body);
        }
        if let Some(repository) = path.strip_suffix("/git-upload-pack") {
            let body = self.upload_pack(&top.join(repository), &[]);
            return ("200 OK", "application/x-git-upload-pack-result", body);
        }
        match fs::read(top.join(path)) {
            Ok(body) if path.contains("/manifests/") => ("200 OK", MANIFEST, body),
            Ok(body) => ("200 OK", "application/octet-stream", body),
            Err(_) => ("404 Not Found", "text/plain", Vec::new()),
        }
    }

    /// Kustomize clones shallowly, which git cannot do from plain files.
    fn upload_pack(&self, repository: &Path, flags: &[&str]) -> Vec<u8> {
        let mut git = Command::new("git");
        git.args(["upload-pack", "--stateless-rpc"]).args(flags).arg(repository);
        git.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = git.spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(&self.body);
        child.wait_with_output().unwrap().stdout
    }
}
