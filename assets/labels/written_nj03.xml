<document>
  <sentences docid="written_nj03">
    <amr id="written_nj03.1" order="1" />
    <amr id="written_nj03.2" order="2" />
    <amr id="written_nj03.3" order="3" />
    <amr id="written_nj03.4" order="4" />
    <amr id="written_nj03.5" order="5" />
    <amr id="written_nj03.6" order="6" />
    <amr id="written_nj03.7" order="7" />
    <amr id="written_nj03.8" order="8" />
    <amr id="written_nj03.9" order="9" />
    <amr id="written_nj03.10" order="10" />
    <amr id="written_nj03.11" order="11" />
    <amr id="written_nj03.12" order="12" />
    <amr id="written_nj03.13" order="13" />
    <amr id="written_nj03.14" order="14" />
    <amr id="written_nj03.15" order="15" />
    <amr id="written_nj03.16" order="16" />
    <amr id="written_nj03.17" order="17" />
    <amr id="written_nj03.18" order="18" />
    <amr id="written_nj03.19" order="19" />
    <amr id="written_nj03.20" order="20" />
    <amr id="written_nj03.21" order="21" />
    <amr id="written_nj03.22" order="22" />
    <amr id="written_nj03.23" order="23" />
    <amr id="written_nj03.24" order="24" />
    <amr id="written_nj03.25" order="25" />
    <amr id="written_nj03.26" order="26" />
    <amr id="written_nj03.27" order="27" />
    <amr id="written_nj03.28" order="28" />
    <amr id="written_nj03.29" order="29" />
    <amr id="written_nj03.30" order="30" />
    <amr id="written_nj03.31" order="31" />
    <amr id="written_nj03.32" order="32" />
    <amr id="written_nj03.33" order="33" />
    <amr id="written_nj03.34" order="34" />
    <amr id="written_nj03.35" order="35" />
    <amr id="written_nj03.36" order="36" />
    <amr id="written_nj03.37" order="37" />
    <amr id="written_nj03.38" order="38" />
    <amr id="written_nj03.39" order="39" />
    <amr id="written_nj03.40" order="40" />
    <amr id="written_nj03.41" order="41" />
    <amr id="written_nj03.42" order="42" />
    <amr id="written_nj03.43" order="43" />
    <amr id="written_nj03.44" order="44" />
    <amr id="written_nj03.45" order="45" />
    <amr id="written_nj03.46" order="46" />
    <amr id="written_nj03.47" order="47" />
    <amr id="written_nj03.48" order="48" />
    <amr id="written_nj03.49" order="49" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nj03.1" variable="s" concept="soybean" />
        <mention id="written_nj03.3" variable="s" concept="soybean" />
        <implicitrole id="written_nj03.4" parentvariable="s" parentconcept="soak-01" argument="ARG1" />
        <implicitrole id="written_nj03.4" parentvariable="g" parentconcept="grind-01" argument="ARG1" />
        <mention id="written_nj03.5" variable="b" concept="bean" />
        <mention id="written_nj03.6" variable="t" concept="they" />
        <mention id="written_nj03.7" variable="t" concept="they" />
        <mention id="written_nj03.10" variable="b" concept="bean" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nj03.1" variable="t" concept="tofu" />
        <mention id="written_nj03.37" variable="b" concept="block" />
        <mention id="written_nj03.38" variable="i" concept="it" />
        <mention id="written_nj03.45" variable="t2" concept="tofu" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nj03.2" variable="y" concept="you" />
        <mention id="written_nj03.3" variable="y" concept="you" />
        <implicitrole id="written_nj03.5" parentvariable="r" parentconcept="rinse-01" argument="ARG0" />
        <implicitrole id="written_nj03.5" parentvariable="p" parentconcept="pick-out-03" argument="ARG0" />
        <mention id="written_nj03.6" variable="y" concept="you" />
        <implicitrole id="written_nj03.7" parentvariable="u" parentconcept="use-01" argument="ARG0" />
        <mention id="written_nj03.8" variable="y" concept="you" />
        <mention id="written_nj03.8" variable="y2" concept="you" />
        <implicitrole id="written_nj03.11" parentvariable="r" parentconcept="run-01" argument="ARG0" />
        <mention id="written_nj03.12" variable="y" concept="you" />
        <implicitrole id="written_nj03.14" parentvariable="s" parentconcept="scrape-01" argument="ARG0" />
        <implicitrole id="written_nj03.14" parentvariable="s2" parentconcept="set-01" argument="ARG0" />
        <implicitrole id="written_nj03.15" parentvariable="s" parentconcept="stir-01" argument="ARG0" />
        <implicitrole id="written_nj03.17" parentvariable="t" parentconcept="turn-off-07" argument="ARG0" />
        <implicitrole id="written_nj03.17" parentvariable="s" parentconcept="splash-01" argument="ARG0" />
        <mention id="written_nj03.18" variable="y" concept="you" />
        <implicitrole id="written_nj03.19" parentvariable="l" parentconcept="ladle-01" argument="ARG0" />
        <implicitrole id="written_nj03.19" parentvariable="g" parentconcept="gather-01" argument="ARG0" />
        <mention id="written_nj03.21" variable="y" concept="you" />
        <implicitrole id="written_nj03.22" parentvariable="w" parentconcept="wash-01" argument="ARG0" />
        <implicitrole id="written_nj03.22" parentvariable="p2" parentconcept="pour-01" argument="ARG0" />
        <mention id="written_nj03.23" variable="y" concept="you" />
        <mention id="written_nj03.23" variable="y2" concept="you" />
        <mention id="written_nj03.25" variable="y" concept="you" />
        <mention id="written_nj03.26" variable="y" concept="you" />
        <implicitrole id="written_nj03.28" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <implicitrole id="written_nj03.28" parentvariable="w" parentconcept="walk-01" argument="ARG0" />
        <mention id="written_nj03.29" variable="y" concept="you" />
        <implicitrole id="written_nj03.30" parentvariable="a2" parentconcept="add-02" argument="ARG0" />
        <mention id="written_nj03.32" variable="y" concept="you" />
        <mention id="written_nj03.33" variable="y" concept="you" />
        <mention id="written_nj03.34" variable="y" concept="you" />
        <mention id="written_nj03.35" variable="y" concept="you" />
        <mention id="written_nj03.36" variable="y" concept="you" />
        <mention id="written_nj03.37" variable="y" concept="you" />
        <mention id="written_nj03.40" variable="y" concept="you" />
        <mention id="written_nj03.41" variable="y" concept="you" />
        <mention id="written_nj03.44" variable="y" concept="you" />
        <mention id="written_nj03.44" variable="y2" concept="you" />
        <mention id="written_nj03.45" variable="y" concept="you" />
        <mention id="written_nj03.48" variable="y" concept="you" />
        <mention id="written_nj03.49" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nj03.3" variable="g" concept="gypsum" />
        <mention id="written_nj03.25" variable="g" concept="gypsum" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nj03.3" variable="b" concept="blender" />
        <mention id="written_nj03.10" variable="b2" concept="blender" />
        <mention id="written_nj03.11" variable="m" concept="machine" />
        <mention id="written_nj03.49" variable="b" concept="blender" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nj03.3" variable="p2" concept="pot" />
        <mention id="written_nj03.14" variable="p" concept="pot" />
        <implicitrole id="written_nj03.17" parentvariable="s" parentconcept="splash-01" argument="ARG2" />
        <mention id="written_nj03.22" variable="p" concept="pot" />
        <implicitrole id="written_nj03.22" parentvariable="p2" parentconcept="pour-01" argument="ARG3" />
        <implicitrole id="written_nj03.28" parentvariable="p" parentconcept="put-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nj03.3" variable="m" concept="muslin" />
        <mention id="written_nj03.18" variable="m" concept="muslin" />
        <mention id="written_nj03.19" variable="c2" concept="cloth" />
        <implicitrole id="written_nj03.19" parentvariable="t" parentconcept="twist-01" argument="ARG1" />
        <mention id="written_nj03.32" variable="c" concept="cloth" />
        <mention id="written_nj03.35" variable="m" concept="muslin" />
        <mention id="written_nj03.48" variable="c2" concept="cloth" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nj03.3" variable="m2" concept="mold" />
        <mention id="written_nj03.32" variable="m" concept="mold" />
        <mention id="written_nj03.34" variable="m" concept="mold" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nj03.4" variable="s" concept="soak-01" />
        <mention id="written_nj03.9" variable="s" concept="soak-01" />
        <mention id="written_nj03.18" variable="s2" concept="soak-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nj03.4" variable="g" concept="grind-01" />
        <mention id="written_nj03.10" variable="g" concept="grind-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nj03.7" variable="b" concept="bowl" />
        <mention id="written_nj03.18" variable="b" concept="bowl" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nj03.8" variable="o" concept="one" />
        <mention id="written_nj03.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nj03.12" variable="s" concept="slurry" />
        <mention id="written_nj03.14" variable="m" concept="mixture" />
        <implicitrole id="written_nj03.15" parentvariable="s" parentconcept="stir-01" argument="ARG1" />
        <mention id="written_nj03.19" variable="s" concept="slurry" />
        <mention id="written_nj03.45" variable="s2" concept="slurry" />
        <implicitrole id="written_nj03.45" parentvariable="b2" parentconcept="boil-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nj03.13" variable="m2" concept="milk" />
        <mention id="written_nj03.20" variable="l" concept="liquid" />
        <mention id="written_nj03.22" variable="m" concept="milk" />
        <implicitrole id="written_nj03.22" parentvariable="s" parentconcept="simmer-01" argument="ARG1" />
        <implicitrole id="written_nj03.24" parentvariable="c" parentconcept="curdle-01" argument="ARG1" />
        <mention id="written_nj03.26" variable="m" concept="milk" />
        <mention id="written_nj03.27" variable="i" concept="it" />
        <implicitrole id="written_nj03.27" parentvariable="p" parentconcept="pour-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nj03.15" variable="s2" concept="spatula" />
        <mention id="written_nj03.26" variable="s2" concept="spatula" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nj03.16" variable="a" concept="and" />
        <mention id="written_nj03.17" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nj03.21" variable="p" concept="pulp" />
        <mention id="written_nj03.40" variable="o" concept="okara" />
        <mention id="written_nj03.41" variable="i" concept="it" />
        <mention id="written_nj03.48" variable="p" concept="pulp" />
        <implicitrole id="written_nj03.48" parentvariable="s3" parentconcept="squeeze-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nj03.22" variable="s" concept="simmer-01" />
        <mention id="written_nj03.23" variable="c" concept="cook-01" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nj03.27" variable="s" concept="solution" />
        <mention id="written_nj03.30" variable="c2" concept="coagulant" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nj03.29" variable="c" concept="curd" />
        <implicitrole id="written_nj03.31" parentvariable="p" parentconcept="press-01" argument="ARG1" />
        <mention id="written_nj03.34" variable="c" concept="curd" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nj03.29" variable="w2" concept="whey" />
        <mention id="written_nj03.30" variable="l" concept="liquid" />
        <implicitrole id="written_nj03.30" parentvariable="a2" parentconcept="add-02" argument="ARG2" />
        <mention id="written_nj03.42" variable="w2" concept="whey" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nj03.35" variable="c" concept="can" />
        <mention id="written_nj03.36" variable="w" concept="weight" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nj03.43" variable="s3" concept="staff" />
        <mention id="written_nj03.44" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nj03.45" variable="t" concept="taste-01" />
        <mention id="written_nj03.46" variable="t" concept="that" />
        <mention id="written_nj03.46" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
