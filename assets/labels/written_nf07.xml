<document>
  <sentences docid="written_nf07">
    <amr id="written_nf07.1" order="1" />
    <amr id="written_nf07.2" order="2" />
    <amr id="written_nf07.3" order="3" />
    <amr id="written_nf07.4" order="4" />
    <amr id="written_nf07.5" order="5" />
    <amr id="written_nf07.6" order="6" />
    <amr id="written_nf07.7" order="7" />
    <amr id="written_nf07.8" order="8" />
    <amr id="written_nf07.9" order="9" />
    <amr id="written_nf07.10" order="10" />
    <amr id="written_nf07.11" order="11" />
    <amr id="written_nf07.12" order="12" />
    <amr id="written_nf07.13" order="13" />
    <amr id="written_nf07.14" order="14" />
    <amr id="written_nf07.15" order="15" />
    <amr id="written_nf07.16" order="16" />
    <amr id="written_nf07.17" order="17" />
    <amr id="written_nf07.18" order="18" />
    <amr id="written_nf07.19" order="19" />
    <amr id="written_nf07.20" order="20" />
    <amr id="written_nf07.21" order="21" />
    <amr id="written_nf07.22" order="22" />
    <amr id="written_nf07.23" order="23" />
    <amr id="written_nf07.24" order="24" />
    <amr id="written_nf07.25" order="25" />
    <amr id="written_nf07.26" order="26" />
    <amr id="written_nf07.27" order="27" />
    <amr id="written_nf07.28" order="28" />
    <amr id="written_nf07.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf07.1" variable="m" concept="man" />
        <mention id="written_nf07.2" variable="h" concept="he" />
        <implicitrole id="written_nf07.3" parentvariable="t" parentconcept="thump-01" argument="ARG0" />
        <mention id="written_nf07.5" variable="h" concept="he" />
        <mention id="written_nf07.6" variable="h" concept="he" />
        <mention id="written_nf07.7" variable="h" concept="he" />
        <mention id="written_nf07.7" variable="p" concept="person" />
        <mention id="written_nf07.8" variable="h" concept="he" />
        <mention id="written_nf07.9" variable="h" concept="he" />
        <implicitrole id="written_nf07.10" parentvariable="i2" parentconcept="introduce-01" argument="ARG2" />
        <mention id="written_nf07.21" variable="p" concept="person" />
        <mention id="written_nf07.22" variable="h" concept="he" />
        <implicitrole id="written_nf07.23" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <implicitrole id="written_nf07.23" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_nf07.23" parentvariable="s" parentconcept="strap-01" argument="ARG1" />
        <mention id="written_nf07.24" variable="h" concept="he" />
        <mention id="written_nf07.25" variable="h" concept="he" />
        <implicitrole id="written_nf07.26" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="written_nf07.27" variable="h" concept="he" />
        <mention id="written_nf07.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf07.1" variable="i" concept="i" />
        <mention id="written_nf07.3" variable="i" concept="i" />
        <mention id="written_nf07.4" variable="i" concept="i" />
        <mention id="written_nf07.5" variable="i" concept="i" />
        <mention id="written_nf07.6" variable="i" concept="i" />
        <mention id="written_nf07.7" variable="i" concept="i" />
        <mention id="written_nf07.9" variable="i" concept="i" />
        <mention id="written_nf07.10" variable="i" concept="i" />
        <mention id="written_nf07.12" variable="i" concept="i" />
        <mention id="written_nf07.13" variable="i" concept="i" />
        <mention id="written_nf07.14" variable="i2" concept="i" />
        <mention id="written_nf07.16" variable="i" concept="i" />
        <mention id="written_nf07.17" variable="i" concept="i" />
        <mention id="written_nf07.18" variable="i" concept="i" />
        <mention id="written_nf07.19" variable="i" concept="i" />
        <mention id="written_nf07.20" variable="i" concept="i" />
        <mention id="written_nf07.23" variable="i" concept="i" />
        <mention id="written_nf07.24" variable="t" concept="that" />
        <mention id="written_nf07.25" variable="i" concept="i" />
        <mention id="written_nf07.26" variable="i" concept="i" />
        <mention id="written_nf07.28" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf07.1" variable="w3" concept="we" />
        <mention id="written_nf07.26" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf07.1" variable="w" concept="war-01" />
        <mention id="written_nf07.2" variable="h2" concept="hostility" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf07.2" variable="b" concept="broom" />
        <mention id="written_nf07.28" variable="b" concept="broom" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf07.4" variable="s" concept="stamp-01" />
        <mention id="written_nf07.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf07.5" variable="m" concept="machine" />
        <mention id="written_nf07.17" variable="w" concept="washer" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf07.7" variable="s" concept="say-01" />
        <mention id="written_nf07.7" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf07.10" variable="p" concept="person" />
        <mention id="written_nf07.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf07.10" variable="a" concept="and" />
        <implicitrole id="written_nf07.12" parentvariable="i2" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf07.13" variable="b" concept="bookcase" />
        <mention id="written_nf07.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf07.18" variable="k" concept="knock-01" />
        <implicitrole id="written_nf07.19" parentvariable="a" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf07.27" variable="p" concept="person" />
        <mention id="written_nf07.28" variable="s" concept="she" />
        <mention id="written_nf07.29" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
