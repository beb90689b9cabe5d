<document>
  <sentences docid="written_ng05">
    <amr id="written_ng05.1" order="1" />
    <amr id="written_ng05.2" order="2" />
    <amr id="written_ng05.3" order="3" />
    <amr id="written_ng05.4" order="4" />
    <amr id="written_ng05.5" order="5" />
    <amr id="written_ng05.6" order="6" />
    <amr id="written_ng05.7" order="7" />
    <amr id="written_ng05.8" order="8" />
    <amr id="written_ng05.9" order="9" />
    <amr id="written_ng05.10" order="10" />
    <amr id="written_ng05.11" order="11" />
    <amr id="written_ng05.12" order="12" />
    <amr id="written_ng05.13" order="13" />
    <amr id="written_ng05.14" order="14" />
    <amr id="written_ng05.15" order="15" />
    <amr id="written_ng05.16" order="16" />
    <amr id="written_ng05.17" order="17" />
    <amr id="written_ng05.18" order="18" />
    <amr id="written_ng05.19" order="19" />
    <amr id="written_ng05.20" order="20" />
    <amr id="written_ng05.21" order="21" />
    <amr id="written_ng05.22" order="22" />
    <amr id="written_ng05.23" order="23" />
    <amr id="written_ng05.24" order="24" />
    <amr id="written_ng05.25" order="25" />
    <amr id="written_ng05.26" order="26" />
    <amr id="written_ng05.27" order="27" />
    <amr id="written_ng05.28" order="28" />
    <amr id="written_ng05.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ng05.1" variable="p" concept="person" />
        <mention id="written_ng05.6" variable="p" concept="person" />
        <mention id="written_ng05.7" variable="h" concept="he" />
        <mention id="written_ng05.8" variable="h" concept="he" />
        <mention id="written_ng05.10" variable="h" concept="he" />
        <mention id="written_ng05.16" variable="p" concept="person" />
        <mention id="written_ng05.18" variable="h" concept="he" />
        <implicitrole id="written_ng05.19" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ng05.25" variable="p" concept="person" />
        <implicitrole id="written_ng05.25" parentvariable="g" parentconcept="glance-01" argument="ARG1" />
        <mention id="written_ng05.29" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ng05.1" variable="k" concept="kid" />
        <mention id="written_ng05.2" variable="k" concept="kid" />
        <mention id="written_ng05.3" variable="i" concept="i" />
        <implicitrole id="written_ng05.3" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="written_ng05.4" variable="y" concept="you" />
        <mention id="written_ng05.5" variable="p" concept="person" />
        <mention id="written_ng05.8" variable="p" concept="person" />
        <mention id="written_ng05.14" variable="b" concept="boy" />
        <mention id="written_ng05.19" variable="p" concept="person" />
        <mention id="written_ng05.20" variable="y" concept="you" />
        <mention id="written_ng05.29" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ng05.1" variable="p2" concept="phone" />
        <mention id="written_ng05.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ng05.3" variable="p" concept="person" />
        <implicitrole id="written_ng05.5" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ng05.7" variable="j" concept="job" />
        <implicitrole id="written_ng05.7" parentvariable="a3" parentconcept="ask-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ng05.7" variable="p" concept="person" />
        <mention id="written_ng05.8" variable="s" concept="she" />
        <mention id="written_ng05.13" variable="s" concept="she" />
        <mention id="written_ng05.27" variable="w" concept="widow" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ng05.8" variable="b" concept="box" />
        <mention id="written_ng05.10" variable="d2" concept="drawer" />
        <mention id="written_ng05.11" variable="i" concept="it" />
        <implicitrole id="written_ng05.12" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <implicitrole id="written_ng05.13" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_ng05.18" variable="b" concept="box" />
        <mention id="written_ng05.19" variable="t" concept="this" />
        <mention id="written_ng05.22" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ng05.12" variable="w" concept="we" />
        <mention id="written_ng05.13" variable="w" concept="we" />
        <mention id="written_ng05.23" variable="t" concept="they" />
        <implicitrole id="written_ng05.24" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ng05.15" variable="d" concept="date" />
        <mention id="written_ng05.16" variable="d" concept="date" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ng05.17" variable="g" concept="girl" />
        <implicitrole id="written_ng05.17" parentvariable="r2" parentconcept="ransom-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ng05.17" variable="p" concept="person" />
        <mention id="written_ng05.28" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ng05.20" variable="p" concept="person" />
        <mention id="written_ng05.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ng05.21" variable="d" concept="die-01" />
        <mention id="written_ng05.22" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ng05.24" variable="p" concept="person" />
        <mention id="written_ng05.25" variable="s" concept="she" />
        <mention id="written_ng05.26" variable="s3" concept="she" />
        <implicitrole id="written_ng05.29" parentvariable="s" parentconcept="say-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ng05.26" variable="a" concept="amr-unknown" />
        <mention id="written_ng05.26" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
