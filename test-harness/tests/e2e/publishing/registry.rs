//! A real registry, and a user who pushes to it.

use std::fs;
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use daymark_harness::host::module_path;
use daymark_harness::real::process::{Daemon, conda_program, free_port, output};
use daymark_harness::root;
use serde_json::json;
use tempfile::TempDir;

use super::VERSION;

pub const PASSWORD: &str = "correct horse";
/// That password, hashed with bcrypt.
const HTPASSWD: &str = "pusher:$2b$04$RNFXK1DN6E9PHUiYJnXwtupwlPT.gPrkiUMdrEUZ6nxiDjzhYIq9O\n";
const KEY_PASSWORD: &str = "battery staple";

pub struct Registry {
    pub daemon: Daemon,
    pub host: String,
    /// Also the user's home, so that no real credentials are in reach.
    folder: TempDir,
}

impl Registry {
    pub fn start(with_password: bool) -> Result<Self> {
        let program =
            output(Command::new(root().join("scripts/debian-tool")).arg("docker-registry"))?;
        let (folder, host) = (TempDir::new()?, format!("127.0.0.1:{}", free_port()?));
        let path = |name| folder.path().join(name);
        let mut config = json!({
            "version": "0.1",
            "http": {"addr": host},
            "storage": {"filesystem": {"rootdirectory": path("storage")}},
        });
        if with_password {
            fs::write(path("htpasswd"), HTPASSWD)?;
            config["auth"] = json!({"htpasswd": {"realm": "test", "path": path("htpasswd")}});
        }
        fs::write(path("registry.yml"), config.to_string())?;
        fs::write(path("sources.yaml"), json!({"insecure_sources": [host]}).to_string())?;
        fs::write(path("config.json"), r#"{"auths": {"unused.example": {}}}"#)?;
        let mut command = Command::new(program.trim());
        command.env_clear().arg("serve").arg(path("registry.yml"));
        let mut daemon = Daemon::start(&mut command, &path("registry.log"))?;
        daemon.wait_until(|| TcpStream::connect(&host).is_ok())?;
        Ok(Registry { daemon, host, folder })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn prefix(&self) -> String {
        format!("{}/acme/daymark", self.host)
    }

    pub fn tagged(&self, module: &str) -> String {
        format!("{}/{module}:v{VERSION}", self.prefix())
    }

    /// Leaves what `docker login` would.
    pub fn log_in(&self, password: &str) -> Result<()> {
        let auth = BASE64_STANDARD.encode(format!("pusher:{password}"));
        let config = json!({"auths": {&self.host: {"auth": auth}}});
        Ok(fs::write(self.path("config.json"), config.to_string())?)
    }

    /// `make push` of the modules under test.
    pub fn push(&self, modules: &str) -> Command {
        let mut make = Command::new("make");
        make.current_dir(root()).args(["--silent", "push"]);
        for inherited in ["MAKEFLAGS", "COSIGN_KEY", "PLAIN_HTTP", "PINS"] {
            make.env_remove(inherited);
        }
        make.env("DOCKER_CONFIG", self.folder.path()).env("COSIGN_PASSWORD", KEY_PASSWORD);
        make.env("PREBUILT", module_path("bundle").with_file_name(""));
        make.arg(format!("REGISTRY={}", self.prefix())).arg(format!("MODULES={modules}"));
        make
    }

    /// oras or cosign, as this user.
    pub fn client(&self, name: &str) -> Result<Command> {
        let mut command = conda_program(name, name)?;
        command.env_clear().current_dir(&self.folder).env("COSIGN_PASSWORD", KEY_PASSWORD);
        command.env("HOME", self.folder.path()).env("DOCKER_CONFIG", self.folder.path());
        Ok(command)
    }

    /// The private key and the public one.
    pub fn make_keys(&self, name: &str) -> Result<[PathBuf; 2]> {
        output(self.client("cosign")?.args(["generate-key-pair", "--output-key-prefix", name]))?;
        Ok(["key", "pub"].map(|ending| self.path(&format!("{name}.{ending}"))))
    }
}
