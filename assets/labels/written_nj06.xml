<document>
  <sentences docid="written_nj06">
    <amr id="written_nj06.1" order="1" />
    <amr id="written_nj06.2" order="2" />
    <amr id="written_nj06.3" order="3" />
    <amr id="written_nj06.4" order="4" />
    <amr id="written_nj06.5" order="5" />
    <amr id="written_nj06.6" order="6" />
    <amr id="written_nj06.7" order="7" />
    <amr id="written_nj06.8" order="8" />
    <amr id="written_nj06.9" order="9" />
    <amr id="written_nj06.10" order="10" />
    <amr id="written_nj06.11" order="11" />
    <amr id="written_nj06.12" order="12" />
    <amr id="written_nj06.13" order="13" />
    <amr id="written_nj06.14" order="14" />
    <amr id="written_nj06.15" order="15" />
    <amr id="written_nj06.16" order="16" />
    <amr id="written_nj06.17" order="17" />
    <amr id="written_nj06.18" order="18" />
    <amr id="written_nj06.19" order="19" />
    <amr id="written_nj06.20" order="20" />
    <amr id="written_nj06.21" order="21" />
    <amr id="written_nj06.22" order="22" />
    <amr id="written_nj06.23" order="23" />
    <amr id="written_nj06.24" order="24" />
    <amr id="written_nj06.25" order="25" />
    <amr id="written_nj06.26" order="26" />
    <amr id="written_nj06.27" order="27" />
    <amr id="written_nj06.28" order="28" />
    <amr id="written_nj06.29" order="29" />
    <amr id="written_nj06.30" order="30" />
    <amr id="written_nj06.31" order="31" />
    <amr id="written_nj06.32" order="32" />
    <amr id="written_nj06.33" order="33" />
    <amr id="written_nj06.34" order="34" />
    <amr id="written_nj06.35" order="35" />
    <amr id="written_nj06.36" order="36" />
    <amr id="written_nj06.37" order="37" />
    <amr id="written_nj06.38" order="38" />
    <amr id="written_nj06.39" order="39" />
    <amr id="written_nj06.40" order="40" />
    <amr id="written_nj06.41" order="41" />
    <amr id="written_nj06.42" order="42" />
    <amr id="written_nj06.43" order="43" />
    <amr id="written_nj06.44" order="44" />
    <amr id="written_nj06.45" order="45" />
    <amr id="written_nj06.46" order="46" />
    <amr id="written_nj06.47" order="47" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nj06.1" variable="r" concept="replace-01" />
        <mention id="written_nj06.2" variable="r" concept="repair-01" />
        <mention id="written_nj06.3" variable="i" concept="it" />
        <mention id="written_nj06.47" variable="r" concept="repair-01" />
        <mention id="written_nj06.47" variable="i" concept="it" />
        <implicitrole id="written_nj06.47" parentvariable="r2" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nj06.1" variable="p" concept="product" />
        <implicitrole id="written_nj06.4" parentvariable="f" parentconcept="fix-02" argument="ARG1" />
        <mention id="written_nj06.11" variable="z" concept="zipper" />
        <mention id="written_nj06.21" variable="z" concept="zipper" />
        <mention id="written_nj06.22" variable="i" concept="it" />
        <mention id="written_nj06.40" variable="z" concept="zipper" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nj06.1" variable="c" concept="coat" />
        <mention id="written_nj06.2" variable="c2" concept="coat" />
        <mention id="written_nj06.5" variable="c" concept="coat" />
        <mention id="written_nj06.12" variable="g" concept="garment" />
        <mention id="written_nj06.16" variable="c" concept="coat" />
        <mention id="written_nj06.27" variable="c2" concept="coat" />
        <mention id="written_nj06.41" variable="c" concept="coat" />
        <mention id="written_nj06.45" variable="c" concept="coat" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nj06.2" variable="y" concept="you" />
        <implicitrole id="written_nj06.2" parentvariable="c" parentconcept="charge-01" argument="ARG2" />
        <mention id="written_nj06.3" variable="y" concept="you" />
        <mention id="written_nj06.4" variable="y" concept="you" />
        <implicitrole id="written_nj06.5" parentvariable="z" parentconcept="zip-03" argument="ARG0" />
        <implicitrole id="written_nj06.5" parentvariable="w" parentconcept="watch-01" argument="ARG0" />
        <implicitrole id="written_nj06.7" parentvariable="s" parentconcept="squeeze-01" argument="ARG0" />
        <implicitrole id="written_nj06.7" parentvariable="t" parentconcept="test-01" argument="ARG0" />
        <mention id="written_nj06.8" variable="y" concept="you" />
        <mention id="written_nj06.11" variable="y" concept="you" />
        <mention id="written_nj06.12" variable="y" concept="you" />
        <mention id="written_nj06.13" variable="y" concept="you" />
        <mention id="written_nj06.14" variable="y" concept="you" />
        <implicitrole id="written_nj06.14" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
        <mention id="written_nj06.15" variable="y" concept="you" />
        <mention id="written_nj06.16" variable="y" concept="you" />
        <mention id="written_nj06.17" variable="y" concept="you" />
        <mention id="written_nj06.18" variable="y" concept="you" />
        <mention id="written_nj06.19" variable="y" concept="you" />
        <mention id="written_nj06.20" variable="y" concept="you" />
        <mention id="written_nj06.21" variable="y" concept="you" />
        <mention id="written_nj06.22" variable="y" concept="you" />
        <implicitrole id="written_nj06.23" parentvariable="u" parentconcept="unzip-01" argument="ARG0" />
        <mention id="written_nj06.24" variable="y" concept="you" />
        <implicitrole id="written_nj06.25" parentvariable="p" parentconcept="pin-01" argument="ARG0" />
        <implicitrole id="written_nj06.25" parentvariable="b" parentconcept="baste-01" argument="ARG0" />
        <mention id="written_nj06.27" variable="y" concept="you" />
        <mention id="written_nj06.29" variable="y" concept="you" />
        <mention id="written_nj06.30" variable="y" concept="you" />
        <implicitrole id="written_nj06.31" parentvariable="w" parentconcept="wind-01" argument="ARG0" />
        <implicitrole id="written_nj06.31" parentvariable="p" parentconcept="practice-01" argument="ARG0" />
        <implicitrole id="written_nj06.32" parentvariable="s" parentconcept="sew-01" argument="ARG0" />
        <mention id="written_nj06.33" variable="y" concept="you" />
        <mention id="written_nj06.35" variable="y" concept="you" />
        <implicitrole id="written_nj06.36" parentvariable="p" parentconcept="pull-01" argument="ARG0" />
        <implicitrole id="written_nj06.36" parentvariable="s2" parentconcept="sponge-01" argument="ARG0" />
        <mention id="written_nj06.38" variable="y" concept="you" />
        <mention id="written_nj06.38" variable="y2" concept="you" />
        <implicitrole id="written_nj06.39" parentvariable="r" parentconcept="rub-01" argument="ARG0" />
        <mention id="written_nj06.40" variable="y" concept="you" />
        <mention id="written_nj06.41" variable="y" concept="you" />
        <mention id="written_nj06.42" variable="y" concept="you" />
        <mention id="written_nj06.44" variable="y" concept="you" />
        <mention id="written_nj06.44" variable="y2" concept="you" />
        <implicitrole id="written_nj06.45" parentvariable="i" parentconcept="iron-02" argument="ARG0" />
        <mention id="written_nj06.46" variable="y" concept="you" />
        <mention id="written_nj06.46" variable="y2" concept="you" />
        <mention id="written_nj06.47" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nj06.3" variable="r" concept="rip-02" />
        <mention id="written_nj06.19" variable="r" concept="ripper" />
        <implicitrole id="written_nj06.19" parentvariable="c" parentconcept="cut-01" argument="ARG3" />
        <mention id="written_nj06.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nj06.3" variable="c" concept="chalk" />
        <mention id="written_nj06.18" variable="c" concept="chalk" />
        <mention id="written_nj06.27" variable="c3" concept="chalk" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nj06.3" variable="m" concept="machine" />
        <mention id="written_nj06.30" variable="m" concept="machine" />
        <mention id="written_nj06.34" variable="m" concept="machine" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nj06.5" variable="s" concept="slider" />
        <mention id="written_nj06.6" variable="s2" concept="slider" />
        <mention id="written_nj06.7" variable="i" concept="it" />
        <implicitrole id="written_nj06.9" parentvariable="s" parentconcept="squeeze-01" argument="ARG1" />
        <mention id="written_nj06.40" variable="s" concept="slider" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nj06.6" variable="t" concept="tooth" />
        <mention id="written_nj06.9" variable="t" concept="tooth" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nj06.7" variable="s" concept="squeeze-01" />
        <mention id="written_nj06.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nj06.10" variable="o" concept="one" />
        <mention id="written_nj06.22" variable="t" concept="thing" />
        <implicitrole id="written_nj06.22" parentvariable="t2" parentconcept="trim-01" argument="ARG1" />
        <mention id="written_nj06.23" variable="o" concept="one" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nj06.12" variable="s2" concept="store" />
        <mention id="written_nj06.15" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nj06.12" variable="p" concept="person" />
        <mention id="written_nj06.13" variable="s2" concept="she" />
        <mention id="written_nj06.14" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nj06.15" variable="t" concept="thread" />
        <mention id="written_nj06.31" variable="t" concept="thread" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nj06.15" variable="n" concept="needle" />
        <mention id="written_nj06.30" variable="n" concept="needle" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nj06.17" variable="f" concept="flap" />
        <mention id="written_nj06.35" variable="f" concept="flap" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nj06.18" variable="s" concept="seam" />
        <mention id="written_nj06.33" variable="s" concept="seam" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nj06.19" variable="l" concept="lining" />
        <mention id="written_nj06.24" variable="l2" concept="lining" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nj06.19" variable="f" concept="fabric" />
        <mention id="written_nj06.24" variable="s" concept="shell" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nj06.23" variable="h" concept="half" />
        <mention id="written_nj06.27" variable="h" concept="half" />
        <mention id="written_nj06.29" variable="s" concept="side" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nj06.24" variable="h" concept="half" />
        <mention id="written_nj06.25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nj06.25" variable="s" concept="stitch" />
        <mention id="written_nj06.36" variable="s" concept="stitch" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nj06.27" variable="m" concept="mark" />
        <mention id="written_nj06.28" variable="t" concept="they" />
        <mention id="written_nj06.29" variable="t" concept="they" />
        <mention id="written_nj06.36" variable="m" concept="mark" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
