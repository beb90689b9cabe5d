<document>
  <sentences docid="written_ft19">
    <amr id="written_ft19.1" order="1" />
    <amr id="written_ft19.2" order="2" />
    <amr id="written_ft19.3" order="3" />
    <amr id="written_ft19.4" order="4" />
    <amr id="written_ft19.5" order="5" />
    <amr id="written_ft19.6" order="6" />
    <amr id="written_ft19.7" order="7" />
    <amr id="written_ft19.8" order="8" />
    <amr id="written_ft19.9" order="9" />
    <amr id="written_ft19.10" order="10" />
    <amr id="written_ft19.11" order="11" />
    <amr id="written_ft19.12" order="12" />
    <amr id="written_ft19.13" order="13" />
    <amr id="written_ft19.14" order="14" />
    <amr id="written_ft19.15" order="15" />
    <amr id="written_ft19.16" order="16" />
    <amr id="written_ft19.17" order="17" />
    <amr id="written_ft19.18" order="18" />
    <amr id="written_ft19.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft19.1" variable="i" concept="i" />
        <mention id="written_ft19.3" variable="i" concept="i" />
        <mention id="written_ft19.5" variable="i" concept="i" />
        <mention id="written_ft19.7" variable="y" concept="you" />
        <mention id="written_ft19.10" variable="y" concept="you" />
        <implicitrole id="written_ft19.10" parentvariable="c2" parentconcept="compete-01" argument="ARG1" />
        <mention id="written_ft19.11" variable="i" concept="i" />
        <mention id="written_ft19.15" variable="y" concept="you" />
        <mention id="written_ft19.16" variable="i" concept="i" />
        <mention id="written_ft19.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft19.1" variable="p" concept="person" />
        <mention id="written_ft19.1" variable="p2" concept="person" />
        <mention id="written_ft19.3" variable="s3" concept="she" />
        <mention id="written_ft19.4" variable="s3" concept="she" />
        <mention id="written_ft19.5" variable="s2" concept="she" />
        <mention id="written_ft19.8" variable="s" concept="she" />
        <mention id="written_ft19.10" variable="s" concept="she" />
        <mention id="written_ft19.15" variable="s2" concept="she" />
        <mention id="written_ft19.15" variable="s3" concept="she" />
        <mention id="written_ft19.16" variable="s" concept="she" />
        <mention id="written_ft19.16" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft19.1" variable="c" concept="cheat-01" />
        <mention id="written_ft19.15" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft19.1" variable="f" concept="final" />
        <mention id="written_ft19.9" variable="e" concept="exam" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft19.1" variable="w" concept="we" />
        <mention id="written_ft19.3" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft19.2" variable="s" concept="school" />
        <mention id="written_ft19.4" variable="h3" concept="here" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft19.2" variable="c" concept="code" />
        <mention id="written_ft19.7" variable="c" concept="code" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft19.4" variable="p" concept="penalty" />
        <mention id="written_ft19.13" variable="p" concept="punish-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft19.10" variable="a" concept="ask-01" />
        <mention id="written_ft19.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft19.10" variable="t" concept="truth-value" />
        <implicitrole id="written_ft19.11" parentvariable="a2" parentconcept="ask-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft19.12" variable="i" concept="i" />
        <mention id="written_ft19.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft19.14" variable="t" concept="turn-in-06" />
        <implicitrole id="written_ft19.16" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ft19.16" variable="l" concept="live-01" />
        <mention id="written_ft19.17" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
