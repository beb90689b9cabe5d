<document>
  <sentences docid="written_fv19">
    <amr id="written_fv19.1" order="1" />
    <amr id="written_fv19.2" order="2" />
    <amr id="written_fv19.3" order="3" />
    <amr id="written_fv19.4" order="4" />
    <amr id="written_fv19.5" order="5" />
    <amr id="written_fv19.6" order="6" />
    <amr id="written_fv19.7" order="7" />
    <amr id="written_fv19.8" order="8" />
    <amr id="written_fv19.9" order="9" />
    <amr id="written_fv19.10" order="10" />
    <amr id="written_fv19.11" order="11" />
    <amr id="written_fv19.12" order="12" />
    <amr id="written_fv19.13" order="13" />
    <amr id="written_fv19.14" order="14" />
    <amr id="written_fv19.15" order="15" />
    <amr id="written_fv19.16" order="16" />
    <amr id="written_fv19.17" order="17" />
    <amr id="written_fv19.18" order="18" />
    <amr id="written_fv19.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv19.1" variable="i" concept="i" />
        <mention id="written_fv19.2" variable="i" concept="i" />
        <mention id="written_fv19.3" variable="i" concept="i" />
        <mention id="written_fv19.4" variable="i" concept="i" />
        <mention id="written_fv19.4" variable="i3" concept="i" />
        <implicitrole id="written_fv19.4" parentvariable="w2" parentconcept="work-01" argument="ARG0" />
        <mention id="written_fv19.5" variable="i" concept="i" />
        <implicitrole id="written_fv19.11" parentvariable="a" parentconcept="ask-01" argument="ARG0" />
        <mention id="written_fv19.12" variable="y" concept="you" />
        <mention id="written_fv19.13" variable="y" concept="you" />
        <mention id="written_fv19.13" variable="y2" concept="you" />
        <implicitrole id="written_fv19.14" parentvariable="i" parentconcept="injure-01" argument="ARG1" />
        <mention id="written_fv19.15" variable="i" concept="i" />
        <mention id="written_fv19.16" variable="y" concept="you" />
        <mention id="written_fv19.18" variable="i" concept="i" />
        <mention id="written_fv19.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv19.1" variable="p2" concept="person" />
        <mention id="written_fv19.3" variable="h" concept="he" />
        <mention id="written_fv19.11" variable="h" concept="he" />
        <implicitrole id="written_fv19.11" parentvariable="m" parentconcept="mean-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv19.1" variable="f" concept="fuse-01" />
        <mention id="written_fv19.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv19.3" variable="i2" concept="improve-01" />
        <mention id="written_fv19.11" variable="i" concept="improve-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv19.4" variable="m" concept="medication" />
        <mention id="written_fv19.17" variable="m2" concept="medication" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv19.7" variable="i" concept="i" />
        <mention id="written_fv19.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv19.8" variable="p" concept="pain-01" />
        <mention id="written_fv19.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv19.9" variable="i" concept="i" />
        <mention id="written_fv19.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv19.9" variable="h" concept="have-03" />
        <implicitrole id="written_fv19.9" parentvariable="d" parentconcept="decide-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv19.14" variable="i" concept="injure-01" />
        <mention id="written_fv19.15" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv19.15" variable="r" concept="report-01" />
        <implicitrole id="written_fv19.15" parentvariable="a2" parentconcept="ask-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fv19.15" variable="a2" concept="ask-02" />
        <mention id="written_fv19.16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fv19.16" variable="l2" concept="lawyer" />
        <implicitrole id="written_fv19.16" parentvariable="c" parentconcept="consult-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
