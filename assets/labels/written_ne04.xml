<document>
  <sentences docid="written_ne04">
    <amr id="written_ne04.1" order="1" />
    <amr id="written_ne04.2" order="2" />
    <amr id="written_ne04.3" order="3" />
    <amr id="written_ne04.4" order="4" />
    <amr id="written_ne04.5" order="5" />
    <amr id="written_ne04.6" order="6" />
    <amr id="written_ne04.7" order="7" />
    <amr id="written_ne04.8" order="8" />
    <amr id="written_ne04.9" order="9" />
    <amr id="written_ne04.10" order="10" />
    <amr id="written_ne04.11" order="11" />
    <amr id="written_ne04.12" order="12" />
    <amr id="written_ne04.13" order="13" />
    <amr id="written_ne04.14" order="14" />
    <amr id="written_ne04.15" order="15" />
    <amr id="written_ne04.16" order="16" />
    <amr id="written_ne04.17" order="17" />
    <amr id="written_ne04.18" order="18" />
    <amr id="written_ne04.19" order="19" />
    <amr id="written_ne04.20" order="20" />
    <amr id="written_ne04.21" order="21" />
    <amr id="written_ne04.22" order="22" />
    <amr id="written_ne04.23" order="23" />
    <amr id="written_ne04.24" order="24" />
    <amr id="written_ne04.25" order="25" />
    <amr id="written_ne04.26" order="26" />
    <amr id="written_ne04.27" order="27" />
    <amr id="written_ne04.28" order="28" />
    <amr id="written_ne04.29" order="29" />
    <amr id="written_ne04.30" order="30" />
    <amr id="written_ne04.31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ne04.1" variable="c" concept="candle" />
        <mention id="written_ne04.20" variable="c" concept="candle" />
        <implicitrole id="written_ne04.24" parentvariable="l" parentconcept="light-04" argument="ARG1" />
        <mention id="written_ne04.26" variable="c2" concept="candle" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ne04.1" variable="m" concept="make-01" />
        <mention id="written_ne04.3" variable="p2" concept="project" />
        <implicitrole id="written_ne04.28" parentvariable="b2" parentconcept="begin-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ne04.1" variable="t2" concept="teacup" />
        <mention id="written_ne04.3" variable="t" concept="temporal-quantity" />
        <mention id="written_ne04.4" variable="c" concept="cup" />
        <mention id="written_ne04.5" variable="c" concept="cup" />
        <implicitrole id="written_ne04.7" parentvariable="w" parentconcept="wash-01" argument="ARG1" />
        <implicitrole id="written_ne04.18" parentvariable="p" parentconcept="pour-01" argument="ARG3" />
        <mention id="written_ne04.26" variable="c" concept="cup" />
        <mention id="written_ne04.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ne04.3" variable="y" concept="you" />
        <mention id="written_ne04.5" variable="y" concept="you" />
        <mention id="written_ne04.6" variable="y" concept="you" />
        <mention id="written_ne04.7" variable="y" concept="you" />
        <implicitrole id="written_ne04.8" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <implicitrole id="written_ne04.8" parentvariable="p2" parentconcept="press-01" argument="ARG0" />
        <mention id="written_ne04.9" variable="y" concept="you" />
        <mention id="written_ne04.10" variable="y" concept="you" />
        <mention id="written_ne04.12" variable="y" concept="you" />
        <implicitrole id="written_ne04.13" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <implicitrole id="written_ne04.13" parentvariable="s2" parentconcept="stir-01" argument="ARG0" />
        <mention id="written_ne04.14" variable="y" concept="you" />
        <implicitrole id="written_ne04.15" parentvariable="a2" parentconcept="add-02" argument="ARG0" />
        <implicitrole id="written_ne04.15" parentvariable="s" parentconcept="stir-01" argument="ARG0" />
        <mention id="written_ne04.17" variable="y" concept="you" />
        <implicitrole id="written_ne04.18" parentvariable="p" parentconcept="pour-01" argument="ARG0" />
        <implicitrole id="written_ne04.18" parentvariable="s3" parentconcept="save-01" argument="ARG0" />
        <mention id="written_ne04.20" variable="y" concept="you" />
        <mention id="written_ne04.21" variable="y" concept="you" />
        <mention id="written_ne04.22" variable="y" concept="you" />
        <mention id="written_ne04.23" variable="y" concept="you" />
        <mention id="written_ne04.24" variable="y" concept="you" />
        <mention id="written_ne04.26" variable="y" concept="you" />
        <mention id="written_ne04.28" variable="y" concept="you" />
        <mention id="written_ne04.30" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ne04.3" variable="w" concept="wax" />
        <implicitrole id="written_ne04.10" parentvariable="p" parentconcept="pour-01" argument="ARG1" />
        <mention id="written_ne04.11" variable="w" concept="wax" />
        <mention id="written_ne04.13" variable="f" concept="flake" />
        <implicitrole id="written_ne04.13" parentvariable="s2" parentconcept="stir-01" argument="ARG1" />
        <implicitrole id="written_ne04.15" parentvariable="a2" parentconcept="add-02" argument="ARG2" />
        <mention id="written_ne04.24" variable="w2" concept="wax" />
        <mention id="written_ne04.30" variable="w" concept="wax" />
        <mention id="written_ne04.31" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ne04.3" variable="w2" concept="wick" />
        <mention id="written_ne04.8" variable="w" concept="wick" />
        <mention id="written_ne04.10" variable="w" concept="wick" />
        <mention id="written_ne04.23" variable="w" concept="wick" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ne04.3" variable="t2" concept="thermometer" />
        <mention id="written_ne04.14" variable="t" concept="thermometer" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ne04.6" variable="a2" concept="any" />
        <mention id="written_ne04.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ne04.9" variable="p" concept="pencil" />
        <mention id="written_ne04.9" variable="p2" concept="pencil" />
        <mention id="written_ne04.23" variable="p" concept="pencil" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ne04.9" variable="r2" concept="rim" />
        <mention id="written_ne04.18" variable="r" concept="rim" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ne04.9" variable="a" concept="and" />
        <mention id="written_ne04.10" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ne04.10" variable="p" concept="pour-01" />
        <mention id="written_ne04.18" variable="p" concept="pour-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ne04.12" variable="s2" concept="saucepan" />
        <mention id="written_ne04.13" variable="p2" concept="pan" />
        <implicitrole id="written_ne04.14" parentvariable="l" parentconcept="lift-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ne04.13" variable="c" concept="can" />
        <mention id="written_ne04.14" variable="c" concept="can" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ne04.17" variable="m" concept="mixture" />
        <implicitrole id="written_ne04.17" parentvariable="l2" parentconcept="look-02" argument="ARG0" />
        <implicitrole id="written_ne04.18" parentvariable="p" parentconcept="pour-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ne04.18" variable="w" concept="whatever" />
        <mention id="written_ne04.22" variable="l" concept="leftover" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ne04.21" variable="c" concept="crater" />
        <mention id="written_ne04.22" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ne04.26" variable="p2" concept="person" />
        <implicitrole id="written_ne04.26" parentvariable="w" parentconcept="wash-01" argument="ARG0" />
        <implicitrole id="written_ne04.26" parentvariable="k" parentconcept="keep-01" argument="ARG0" />
        <mention id="written_ne04.27" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
