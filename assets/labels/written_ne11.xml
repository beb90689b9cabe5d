<document>
  <sentences docid="written_ne11">
    <amr id="written_ne11.1" order="1" />
    <amr id="written_ne11.2" order="2" />
    <amr id="written_ne11.3" order="3" />
    <amr id="written_ne11.4" order="4" />
    <amr id="written_ne11.5" order="5" />
    <amr id="written_ne11.6" order="6" />
    <amr id="written_ne11.7" order="7" />
    <amr id="written_ne11.8" order="8" />
    <amr id="written_ne11.9" order="9" />
    <amr id="written_ne11.10" order="10" />
    <amr id="written_ne11.11" order="11" />
    <amr id="written_ne11.12" order="12" />
    <amr id="written_ne11.13" order="13" />
    <amr id="written_ne11.14" order="14" />
    <amr id="written_ne11.15" order="15" />
    <amr id="written_ne11.16" order="16" />
    <amr id="written_ne11.17" order="17" />
    <amr id="written_ne11.18" order="18" />
    <amr id="written_ne11.19" order="19" />
    <amr id="written_ne11.20" order="20" />
    <amr id="written_ne11.21" order="21" />
    <amr id="written_ne11.22" order="22" />
    <amr id="written_ne11.23" order="23" />
    <amr id="written_ne11.24" order="24" />
    <amr id="written_ne11.25" order="25" />
    <amr id="written_ne11.26" order="26" />
    <amr id="written_ne11.27" order="27" />
    <amr id="written_ne11.28" order="28" />
    <amr id="written_ne11.29" order="29" />
    <amr id="written_ne11.30" order="30" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne11.1" variable="s" concept="sock" />
        <mention id="written_ne11.5" variable="s" concept="sock" />
        <implicitrole id="written_ne11.6" parentvariable="s2" parentconcept="same-01" argument="ARG2" />
        <mention id="written_ne11.21" variable="s" concept="sock" />
        <mention id="written_ne11.24" variable="m" concept="mate" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne11.2" variable="d" concept="darn-01" />
        <mention id="written_ne11.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne11.5" variable="y" concept="you" />
        <mention id="written_ne11.5" variable="y2" concept="you" />
        <mention id="written_ne11.6" variable="y" concept="you" />
        <implicitrole id="written_ne11.7" parentvariable="c" parentconcept="cut-off-04" argument="ARG0" />
        <mention id="written_ne11.8" variable="y" concept="you" />
        <mention id="written_ne11.8" variable="y2" concept="you" />
        <implicitrole id="written_ne11.9" parentvariable="p" parentconcept="push-01" argument="ARG0" />
        <implicitrole id="written_ne11.9" parentvariable="s" parentconcept="stretch-01" argument="ARG0" />
        <mention id="written_ne11.11" variable="y" concept="you" />
        <mention id="written_ne11.13" variable="y" concept="you" />
        <implicitrole id="written_ne11.14" parentvariable="t" parentconcept="turn-01" argument="ARG0" />
        <implicitrole id="written_ne11.14" parentvariable="m" parentconcept="make-01" argument="ARG0" />
        <mention id="written_ne11.15" variable="y" concept="you" />
        <mention id="written_ne11.16" variable="y" concept="you" />
        <implicitrole id="written_ne11.17" parentvariable="r" parentconcept="rotate-01" argument="ARG0" />
        <implicitrole id="written_ne11.17" parentvariable="w2" parentconcept="weave-01" argument="ARG0" />
        <mention id="written_ne11.18" variable="y" concept="you" />
        <implicitrole id="written_ne11.19" parentvariable="a" parentconcept="avoid-01" argument="ARG0" />
        <mention id="written_ne11.20" variable="y" concept="you" />
        <implicitrole id="written_ne11.21" parentvariable="t" parentconcept="take-out-11" argument="ARG0" />
        <implicitrole id="written_ne11.21" parentvariable="t2" parentconcept="trim-01" argument="ARG0" />
        <implicitrole id="written_ne11.21" parentvariable="t3" parentconcept="try-01" argument="ARG0" />
        <mention id="written_ne11.24" variable="y" concept="you" />
        <mention id="written_ne11.25" variable="y" concept="you" />
        <mention id="written_ne11.28" variable="y" concept="you" />
        <mention id="written_ne11.28" variable="y2" concept="you" />
        <mention id="written_ne11.29" variable="y" concept="you" />
        <mention id="written_ne11.30" variable="y" concept="you" />
        <mention id="written_ne11.30" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne11.6" variable="y2" concept="yarn" />
        <implicitrole id="written_ne11.7" parentvariable="c" parentconcept="cut-off-04" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ne11.7" variable="l" concept="length" />
        <implicitrole id="written_ne11.7" parentvariable="t2" parentconcept="thread-01" argument="ARG1" />
        <mention id="written_ne11.15" variable="y2" concept="yarn" />
        <implicitrole id="written_ne11.19" parentvariable="p" parentconcept="pull-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne11.7" variable="n" concept="needle" />
        <mention id="written_ne11.18" variable="n" concept="needle" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne11.9" variable="l" concept="lemon" />
        <mention id="written_ne11.10" variable="f" concept="fruit" />
        <mention id="written_ne11.21" variable="l" concept="lemon" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ne11.9" variable="h2" concept="hole" />
        <mention id="written_ne11.13" variable="h" concept="hole" />
        <mention id="written_ne11.15" variable="g" concept="gap" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ne11.9" variable="s" concept="stretch-01" />
        <mention id="written_ne11.10" variable="p" concept="purpose" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ne11.16" variable="s" concept="set" />
        <mention id="written_ne11.17" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ne11.19" variable="p" concept="pull-01" />
        <mention id="written_ne11.19" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ne11.20" variable="d" concept="darn" />
        <mention id="written_ne11.22" variable="m" concept="mend" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ne11.24" variable="s" concept="sock" />
        <mention id="written_ne11.25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ne11.28" variable="m" concept="moth" />
        <mention id="written_ne11.29" variable="p" concept="pest" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
