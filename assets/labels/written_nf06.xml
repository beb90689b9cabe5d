<document>
  <sentences docid="written_nf06">
    <amr id="written_nf06.1" order="1" speaker="Columnist" />
    <amr id="written_nf06.2" order="2" speaker="Columnist" />
    <amr id="written_nf06.3" order="3" speaker="Columnist" />
    <amr id="written_nf06.4" order="4" speaker="Columnist" />
    <amr id="written_nf06.5" order="5" speaker="Farida" />
    <amr id="written_nf06.6" order="6" speaker="Farida" />
    <amr id="written_nf06.7" order="7" speaker="Farida" />
    <amr id="written_nf06.8" order="8" speaker="Farida" />
    <amr id="written_nf06.9" order="9" speaker="Farida" />
    <amr id="written_nf06.10" order="10" speaker="Farida" />
    <amr id="written_nf06.11" order="11" speaker="Farida" />
    <amr id="written_nf06.12" order="12" speaker="Farida" />
    <amr id="written_nf06.13" order="13" speaker="Columnist" />
    <amr id="written_nf06.14" order="14" speaker="Columnist" />
    <amr id="written_nf06.15" order="15" speaker="Columnist" />
    <amr id="written_nf06.16" order="16" speaker="Columnist" />
    <amr id="written_nf06.17" order="17" speaker="Columnist" />
    <amr id="written_nf06.18" order="18" speaker="Columnist" />
    <amr id="written_nf06.19" order="19" speaker="Columnist" />
    <amr id="written_nf06.20" order="20" speaker="Columnist" />
    <amr id="written_nf06.21" order="21" speaker="Farida" />
    <amr id="written_nf06.22" order="22" speaker="Farida" />
    <amr id="written_nf06.23" order="23" speaker="Farida" />
    <amr id="written_nf06.24" order="24" speaker="Farida" />
    <amr id="written_nf06.25" order="25" speaker="Columnist" />
    <amr id="written_nf06.26" order="26" speaker="Columnist" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf06.1" variable="i" concept="i" />
        <mention id="written_nf06.2" variable="i" concept="i" />
        <mention id="written_nf06.3" variable="i" concept="i" />
        <mention id="written_nf06.4" variable="i2" concept="i" />
        <mention id="written_nf06.5" variable="y" concept="you" />
        <mention id="written_nf06.6" variable="y" concept="you" />
        <mention id="written_nf06.12" variable="y" concept="you" />
        <mention id="written_nf06.12" variable="y2" concept="you" />
        <implicitrole id="written_nf06.13" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_nf06.13" parentvariable="a2" parentconcept="answer-01" argument="ARG0" />
        <mention id="written_nf06.14" variable="i" concept="i" />
        <mention id="written_nf06.17" variable="i" concept="i" />
        <mention id="written_nf06.18" variable="i" concept="i" />
        <mention id="written_nf06.19" variable="i" concept="i" />
        <mention id="written_nf06.23" variable="y" concept="you" />
        <mention id="written_nf06.25" variable="i" concept="i" />
        <mention id="written_nf06.26" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf06.1" variable="h" concept="homework" />
        <mention id="written_nf06.12" variable="h2" concept="homework" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf06.3" variable="p" concept="person" />
        <mention id="written_nf06.4" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf06.4" variable="p" concept="person" />
        <implicitrole id="written_nf06.4" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="written_nf06.5" variable="i" concept="i" />
        <mention id="written_nf06.7" variable="i" concept="i" />
        <mention id="written_nf06.7" variable="i2" concept="i" />
        <mention id="written_nf06.8" variable="i" concept="i" />
        <mention id="written_nf06.9" variable="i2" concept="i" />
        <mention id="written_nf06.11" variable="i" concept="i" />
        <mention id="written_nf06.13" variable="y" concept="you" />
        <mention id="written_nf06.13" variable="p" concept="person" />
        <mention id="written_nf06.20" variable="y" concept="you" />
        <implicitrole id="written_nf06.21" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_nf06.23" variable="i" concept="i" />
        <mention id="written_nf06.24" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf06.5" variable="p" concept="person" />
        <mention id="written_nf06.19" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf06.7" variable="p" concept="person" />
        <mention id="written_nf06.24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf06.8" variable="w2" concept="worksheet" />
        <mention id="written_nf06.9" variable="i" concept="it" />
        <mention id="written_nf06.11" variable="s" concept="sheet" />
        <implicitrole id="written_nf06.11" parentvariable="s2" parentconcept="show-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf06.8" variable="p" concept="person" />
        <mention id="written_nf06.9" variable="h" concept="he" />
        <mention id="written_nf06.10" variable="h" concept="he" />
        <mention id="written_nf06.11" variable="h" concept="he" />
        <mention id="written_nf06.20" variable="b" concept="boy" />
        <mention id="written_nf06.21" variable="h2" concept="he" />
        <mention id="written_nf06.22" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf06.9" variable="p" concept="possible-01" />
        <implicitrole id="written_nf06.10" parentvariable="n" parentconcept="notice-01" argument="ARG1" />
        <mention id="written_nf06.22" variable="p" concept="possible-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf06.10" variable="p" concept="person" />
        <implicitrole id="written_nf06.10" parentvariable="h2" parentconcept="have-03" argument="ARG0" />
        <mention id="written_nf06.11" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf06.13" variable="l" concept="letter" />
        <implicitrole id="written_nf06.13" parentvariable="a2" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf06.14" variable="r" concept="research-01" />
        <mention id="written_nf06.15" variable="i" concept="it" />
        <mention id="written_nf06.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf06.15" variable="p" concept="person" />
        <mention id="written_nf06.15" variable="c" concept="child" />
        <implicitrole id="written_nf06.16" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf06.20" variable="s2" concept="school" />
        <mention id="written_nf06.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nf06.21" variable="o" concept="one" />
        <mention id="written_nf06.22" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
