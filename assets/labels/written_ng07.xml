<document>
  <sentences docid="written_ng07">
    <amr id="written_ng07.1" order="1" />
    <amr id="written_ng07.2" order="2" />
    <amr id="written_ng07.3" order="3" />
    <amr id="written_ng07.4" order="4" />
    <amr id="written_ng07.5" order="5" />
    <amr id="written_ng07.6" order="6" />
    <amr id="written_ng07.7" order="7" />
    <amr id="written_ng07.8" order="8" />
    <amr id="written_ng07.9" order="9" />
    <amr id="written_ng07.10" order="10" />
    <amr id="written_ng07.11" order="11" />
    <amr id="written_ng07.12" order="12" />
    <amr id="written_ng07.13" order="13" />
    <amr id="written_ng07.14" order="14" />
    <amr id="written_ng07.15" order="15" />
    <amr id="written_ng07.16" order="16" />
    <amr id="written_ng07.17" order="17" />
    <amr id="written_ng07.18" order="18" />
    <amr id="written_ng07.19" order="19" />
    <amr id="written_ng07.20" order="20" />
    <amr id="written_ng07.21" order="21" />
    <amr id="written_ng07.22" order="22" />
    <amr id="written_ng07.23" order="23" />
    <amr id="written_ng07.24" order="24" />
    <amr id="written_ng07.25" order="25" />
    <amr id="written_ng07.26" order="26" />
    <amr id="written_ng07.27" order="27" />
    <amr id="written_ng07.28" order="28" />
    <amr id="written_ng07.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng07.1" variable="c" concept="clinic" />
        <mention id="written_ng07.5" variable="w" concept="we" />
        <mention id="written_ng07.9" variable="t3" concept="they" />
        <implicitrole id="written_ng07.18" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng07.2" variable="p" concept="person" />
        <mention id="written_ng07.3" variable="s3" concept="she" />
        <implicitrole id="written_ng07.3" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ng07.8" variable="s2" concept="she" />
        <mention id="written_ng07.9" variable="p2" concept="person" />
        <mention id="written_ng07.11" variable="s" concept="she" />
        <implicitrole id="written_ng07.12" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ng07.13" variable="s2" concept="she" />
        <mention id="written_ng07.16" variable="i" concept="i" />
        <mention id="written_ng07.18" variable="s" concept="she" />
        <mention id="written_ng07.24" variable="i" concept="i" />
        <mention id="written_ng07.26" variable="s3" concept="she" />
        <implicitrole id="written_ng07.28" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ng07.29" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng07.2" variable="t" concept="technician" />
        <mention id="written_ng07.3" variable="h" concept="he" />
        <mention id="written_ng07.8" variable="t" concept="technician" />
        <mention id="written_ng07.28" variable="t" concept="technician" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ng07.3" variable="p" concept="person" />
        <mention id="written_ng07.4" variable="h" concept="he" />
        <mention id="written_ng07.6" variable="b" concept="backup" />
        <mention id="written_ng07.7" variable="i" concept="it" />
        <mention id="written_ng07.9" variable="p" concept="person" />
        <mention id="written_ng07.10" variable="i" concept="i" />
        <mention id="written_ng07.11" variable="h" concept="he" />
        <mention id="written_ng07.12" variable="h" concept="he" />
        <mention id="written_ng07.13" variable="h2" concept="he" />
        <mention id="written_ng07.16" variable="y" concept="you" />
        <mention id="written_ng07.17" variable="i" concept="i" />
        <mention id="written_ng07.18" variable="h" concept="he" />
        <implicitrole id="written_ng07.18" parentvariable="d" parentconcept="deny-01" argument="ARG0" />
        <mention id="written_ng07.21" variable="m2" concept="man" />
        <mention id="written_ng07.22" variable="h" concept="he" />
        <mention id="written_ng07.23" variable="h" concept="he" />
        <mention id="written_ng07.24" variable="y" concept="you" />
        <mention id="written_ng07.25" variable="h" concept="he" />
        <mention id="written_ng07.26" variable="h" concept="he" />
        <mention id="written_ng07.28" variable="f" concept="file" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng07.4" variable="a" concept="accident" />
        <mention id="written_ng07.6" variable="d2" concept="drive-01" />
        <implicitrole id="written_ng07.11" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ng07.6" variable="p" concept="person" />
        <mention id="written_ng07.7" variable="h" concept="he" />
        <implicitrole id="written_ng07.7" parentvariable="p" parentconcept="present-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng07.6" variable="d" concept="date-entity" />
        <mention id="written_ng07.24" variable="d" concept="date-entity" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ng07.12" variable="a2" concept="ask-01" />
        <mention id="written_ng07.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng07.14" variable="w" concept="woman" />
        <mention id="written_ng07.16" variable="s" concept="she" />
        <mention id="written_ng07.17" variable="p" concept="person" />
        <mention id="written_ng07.21" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng07.18" variable="l" concept="light" />
        <mention id="written_ng07.19" variable="i" concept="it" />
        <mention id="written_ng07.27" variable="l" concept="light" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng07.23" variable="h2" concept="happy-01" />
        <mention id="written_ng07.25" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
