<document>
  <sentences docid="written_fu24">
    <amr id="written_fu24.1" order="1" />
    <amr id="written_fu24.2" order="2" />
    <amr id="written_fu24.3" order="3" />
    <amr id="written_fu24.4" order="4" />
    <amr id="written_fu24.5" order="5" />
    <amr id="written_fu24.6" order="6" />
    <amr id="written_fu24.7" order="7" />
    <amr id="written_fu24.8" order="8" />
    <amr id="written_fu24.9" order="9" />
    <amr id="written_fu24.10" order="10" />
    <amr id="written_fu24.11" order="11" />
    <amr id="written_fu24.12" order="12" />
    <amr id="written_fu24.13" order="13" />
    <amr id="written_fu24.14" order="14" />
    <amr id="written_fu24.15" order="15" />
    <amr id="written_fu24.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu24.1" variable="a2" concept="allow-01" />
        <mention id="written_fu24.1" variable="a4" concept="adjust-01" />
        <mention id="written_fu24.2" variable="i" concept="it" />
        <mention id="written_fu24.15" variable="n" concept="news" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu24.2" variable="p" concept="person" />
        <mention id="written_fu24.3" variable="s" concept="she" />
        <mention id="written_fu24.4" variable="s2" concept="she" />
        <mention id="written_fu24.5" variable="s" concept="she" />
        <mention id="written_fu24.6" variable="s" concept="she" />
        <mention id="written_fu24.15" variable="s" concept="she" />
        <implicitrole id="written_fu24.15" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <implicitrole id="written_fu24.15" parentvariable="u" parentconcept="urge-01" argument="ARG0" />
        <mention id="written_fu24.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu24.2" variable="i2" concept="i" />
        <mention id="written_fu24.13" variable="i2" concept="i" />
        <mention id="written_fu24.15" variable="i" concept="i" />
        <mention id="written_fu24.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu24.3" variable="p2" concept="person" />
        <mention id="written_fu24.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu24.3" variable="s2" concept="school" />
        <mention id="written_fu24.4" variable="s3" concept="school" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu24.4" variable="a2" concept="and" />
        <mention id="written_fu24.7" variable="c" concept="couple" />
        <mention id="written_fu24.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu24.9" variable="f" concept="family" />
        <mention id="written_fu24.10" variable="t2" concept="they" />
        <mention id="written_fu24.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu24.10" variable="g" concept="government-organization" />
        <mention id="written_fu24.14" variable="s2" concept="state" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu24.11" variable="f" concept="fine" />
        <mention id="written_fu24.12" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu24.12" variable="a2" concept="apply-01" />
        <implicitrole id="written_fu24.12" parentvariable="a3" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu24.13" variable="t" concept="truth-value" />
        <mention id="written_fu24.13" variable="t4" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu24.14" variable="s" concept="sacrifice-01" />
        <implicitrole id="written_fu24.14" parentvariable="f" parentconcept="forget-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fu24.15" variable="h2" concept="have-03" />
        <mention id="written_fu24.16" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
