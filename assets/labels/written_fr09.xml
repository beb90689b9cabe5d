<document>
  <sentences docid="written_fr09">
    <amr id="written_fr09.1" order="1" />
    <amr id="written_fr09.2" order="2" />
    <amr id="written_fr09.3" order="3" />
    <amr id="written_fr09.4" order="4" />
    <amr id="written_fr09.5" order="5" />
    <amr id="written_fr09.6" order="6" />
    <amr id="written_fr09.7" order="7" />
    <amr id="written_fr09.8" order="8" />
    <amr id="written_fr09.9" order="9" />
    <amr id="written_fr09.10" order="10" />
    <amr id="written_fr09.11" order="11" />
    <amr id="written_fr09.12" order="12" />
    <amr id="written_fr09.13" order="13" />
    <amr id="written_fr09.14" order="14" />
    <amr id="written_fr09.15" order="15" />
    <amr id="written_fr09.16" order="16" />
    <amr id="written_fr09.17" order="17" />
    <amr id="written_fr09.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr09.1" variable="v" concept="vote-01" />
        <implicitrole id="written_fr09.1" parentvariable="r3" parentconcept="result-01" argument="ARG1" />
        <implicitrole id="written_fr09.5" parentvariable="p2" parentconcept="protest-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr09.1" variable="f" concept="fly-01" />
        <implicitrole id="written_fr09.4" parentvariable="s" parentconcept="same-01" argument="ARG2" />
        <mention id="written_fr09.14" variable="c" concept="compromise-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr09.1" variable="f2" concept="flag" />
        <mention id="written_fr09.7" variable="f" concept="flag" />
        <mention id="written_fr09.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr09.1" variable="r2" concept="riot-01" />
        <implicitrole id="written_fr09.3" parentvariable="s" parentconcept="shame-01" argument="ARG2" />
        <mention id="written_fr09.7" variable="i" concept="it" />
        <mention id="written_fr09.12" variable="t2" concept="this" />
        <mention id="written_fr09.12" variable="t3" concept="trouble" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr09.3" variable="i" concept="i" />
        <mention id="written_fr09.5" variable="i" concept="i" />
        <mention id="written_fr09.6" variable="y" concept="you" />
        <mention id="written_fr09.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr09.4" variable="a3" concept="arrangement" />
        <implicitrole id="written_fr09.4" parentvariable="n2" parentconcept="notice-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr09.6" variable="i" concept="i" />
        <mention id="written_fr09.11" variable="y" concept="you" />
        <mention id="written_fr09.17" variable="y" concept="you" />
        <mention id="written_fr09.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr09.8" variable="w" concept="we" />
        <mention id="written_fr09.9" variable="w" concept="we" />
        <mention id="written_fr09.10" variable="w" concept="we" />
        <implicitrole id="written_fr09.10" parentvariable="n" parentconcept="near-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr09.9" variable="t" concept="they" />
        <mention id="written_fr09.14" variable="w2" concept="we" />
        <mention id="written_fr09.15" variable="w" concept="we" />
        <mention id="written_fr09.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr09.10" variable="p" concept="politician" />
        <mention id="written_fr09.12" variable="p2" concept="politician" />
        <mention id="written_fr09.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr09.13" variable="p" concept="person" />
        <implicitrole id="written_fr09.13" parentvariable="c" parentconcept="convict-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr09.14" variable="i" concept="i" />
        <mention id="written_fr09.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr09.15" variable="c" concept="city" />
        <mention id="written_fr09.15" variable="c2" concept="city" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
