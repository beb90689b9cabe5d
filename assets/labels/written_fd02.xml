<document>
  <sentences docid="written_fd02">
    <amr id="written_fd02.1" order="1" />
    <amr id="written_fd02.2" order="2" />
    <amr id="written_fd02.3" order="3" />
    <amr id="written_fd02.4" order="4" />
    <amr id="written_fd02.5" order="5" />
    <amr id="written_fd02.6" order="6" />
    <amr id="written_fd02.7" order="7" />
    <amr id="written_fd02.8" order="8" />
    <amr id="written_fd02.9" order="9" />
    <amr id="written_fd02.10" order="10" />
    <amr id="written_fd02.11" order="11" />
    <amr id="written_fd02.12" order="12" />
    <amr id="written_fd02.13" order="13" />
    <amr id="written_fd02.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd02.1" variable="d" concept="drop-01" />
        <mention id="written_fd02.7" variable="i2" concept="it" />
        <implicitrole id="written_fd02.10" parentvariable="c" parentconcept="call-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd02.2" variable="i" concept="i" />
        <mention id="written_fd02.3" variable="y" concept="you" />
        <mention id="written_fd02.14" variable="i" concept="i" />
        <mention id="written_fd02.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd02.2" variable="p" concept="person" />
        <mention id="written_fd02.3" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd02.2" variable="c" concept="country" />
        <implicitrole id="written_fd02.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_fd02.6" parentvariable="i2" parentconcept="invade-01" argument="ARG1" />
        <implicitrole id="written_fd02.13" parentvariable="a" parentconcept="attack-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd02.3" variable="c" concept="cabinet" />
        <mention id="written_fd02.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd02.4" variable="p" concept="person" />
        <mention id="written_fd02.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd02.6" variable="i" concept="i" />
        <mention id="written_fd02.7" variable="i" concept="i" />
        <mention id="written_fd02.10" variable="y" concept="you" />
        <mention id="written_fd02.10" variable="y2" concept="you" />
        <mention id="written_fd02.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd02.6" variable="p" concept="person" />
        <implicitrole id="written_fd02.6" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_fd02.10" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd02.8" variable="i" concept="i" />
        <mention id="written_fd02.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fd02.8" variable="p" concept="person" />
        <mention id="written_fd02.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fd02.10" variable="c" concept="call-01" />
        <mention id="written_fd02.11" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fd02.12" variable="f" concept="firebomb-01" />
        <implicitrole id="written_fd02.12" parentvariable="a3" parentconcept="argue-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
