<document>
  <sentences docid="written_fm21">
    <amr id="written_fm21.1" order="1" />
    <amr id="written_fm21.2" order="2" />
    <amr id="written_fm21.3" order="3" />
    <amr id="written_fm21.4" order="4" />
    <amr id="written_fm21.5" order="5" />
    <amr id="written_fm21.6" order="6" />
    <amr id="written_fm21.7" order="7" />
    <amr id="written_fm21.8" order="8" />
    <amr id="written_fm21.9" order="9" />
    <amr id="written_fm21.10" order="10" />
    <amr id="written_fm21.11" order="11" />
    <amr id="written_fm21.12" order="12" />
    <amr id="written_fm21.13" order="13" />
    <amr id="written_fm21.14" order="14" />
    <amr id="written_fm21.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm21.1" variable="i" concept="i" />
        <mention id="written_fm21.1" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm21.2" variable="m" concept="man" />
        <implicitrole id="written_fm21.3" parentvariable="d2" parentconcept="differ-02" argument="ARG2" />
        <mention id="written_fm21.5" variable="p" concept="person" />
        <mention id="written_fm21.6" variable="h" concept="he" />
        <mention id="written_fm21.9" variable="h" concept="he" />
        <mention id="written_fm21.15" variable="m" concept="man" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm21.2" variable="m2" concept="murder-01" />
        <mention id="written_fm21.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm21.2" variable="p" concept="person" />
        <mention id="written_fm21.13" variable="c" concept="clerk" />
        <mention id="written_fm21.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm21.2" variable="r" concept="row" />
        <implicitrole id="written_fm21.6" parentvariable="r" parentconcept="release-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_fm21.2" parentvariable="m2" parentconcept="murder-01" argument="ARG0" />
        <mention id="written_fm21.3" variable="s2" concept="somebody" />
        <mention id="written_fm21.14" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm21.3" variable="p" concept="person" />
        <mention id="written_fm21.4" variable="p" concept="person" />
        <mention id="written_fm21.7" variable="l3" concept="lawyer" />
        <mention id="written_fm21.8" variable="l" concept="lawyer" />
        <mention id="written_fm21.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm21.3" variable="s3" concept="state-01" />
        <mention id="written_fm21.10" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm21.6" variable="s2" concept="system" />
        <mention id="written_fm21.9" variable="s" concept="system" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm21.6" variable="i" concept="i" />
        <mention id="written_fm21.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm21.7" variable="c3" concept="cheat-01" />
        <implicitrole id="written_fm21.8" parentvariable="p" parentconcept="punish-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm21.10" variable="p" concept="person" />
        <implicitrole id="written_fm21.10" parentvariable="a2" parentconcept="assign-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fm21.14" variable="p3" concept="person" />
        <mention id="written_fm21.15" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
