<document>
  <sentences docid="written_nj01">
    <amr id="written_nj01.1" order="1" />
    <amr id="written_nj01.2" order="2" />
    <amr id="written_nj01.3" order="3" />
    <amr id="written_nj01.4" order="4" />
    <amr id="written_nj01.5" order="5" />
    <amr id="written_nj01.6" order="6" />
    <amr id="written_nj01.7" order="7" />
    <amr id="written_nj01.8" order="8" />
    <amr id="written_nj01.9" order="9" />
    <amr id="written_nj01.10" order="10" />
    <amr id="written_nj01.11" order="11" />
    <amr id="written_nj01.12" order="12" />
    <amr id="written_nj01.13" order="13" />
    <amr id="written_nj01.14" order="14" />
    <amr id="written_nj01.15" order="15" />
    <amr id="written_nj01.16" order="16" />
    <amr id="written_nj01.17" order="17" />
    <amr id="written_nj01.18" order="18" />
    <amr id="written_nj01.19" order="19" />
    <amr id="written_nj01.20" order="20" />
    <amr id="written_nj01.21" order="21" />
    <amr id="written_nj01.22" order="22" />
    <amr id="written_nj01.23" order="23" />
    <amr id="written_nj01.24" order="24" />
    <amr id="written_nj01.25" order="25" />
    <amr id="written_nj01.26" order="26" />
    <amr id="written_nj01.27" order="27" />
    <amr id="written_nj01.28" order="28" />
    <amr id="written_nj01.29" order="29" />
    <amr id="written_nj01.30" order="30" />
    <amr id="written_nj01.31" order="31" />
    <amr id="written_nj01.32" order="32" />
    <amr id="written_nj01.33" order="33" />
    <amr id="written_nj01.34" order="34" />
    <amr id="written_nj01.35" order="35" />
    <amr id="written_nj01.36" order="36" />
    <amr id="written_nj01.37" order="37" />
    <amr id="written_nj01.38" order="38" />
    <amr id="written_nj01.39" order="39" />
    <amr id="written_nj01.40" order="40" />
    <amr id="written_nj01.41" order="41" />
    <amr id="written_nj01.42" order="42" />
    <amr id="written_nj01.43" order="43" />
    <amr id="written_nj01.44" order="44" />
    <amr id="written_nj01.45" order="45" />
    <amr id="written_nj01.46" order="46" />
    <amr id="written_nj01.47" order="47" />
    <amr id="written_nj01.48" order="48" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nj01.1" variable="w" concept="window" />
        <mention id="written_nj01.2" variable="w2" concept="window" />
        <mention id="written_nj01.2" variable="t" concept="thing" />
        <mention id="written_nj01.3" variable="i" concept="it" />
        <mention id="written_nj01.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nj01.1" variable="g" concept="glaze-01" />
        <mention id="written_nj01.3" variable="g" concept="glaze-01" />
        <mention id="written_nj01.3" variable="j" concept="job" />
        <implicitrole id="written_nj01.35" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
        <mention id="written_nj01.48" variable="j" concept="job" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_nj01.2" parentvariable="n" parentconcept="need-01" argument="ARG0" />
        <mention id="written_nj01.5" variable="y" concept="you" />
        <mention id="written_nj01.6" variable="y" concept="you" />
        <implicitrole id="written_nj01.7" parentvariable="p" parentconcept="pry-01" argument="ARG0" />
        <mention id="written_nj01.8" variable="y" concept="you" />
        <mention id="written_nj01.9" variable="y" concept="you" />
        <mention id="written_nj01.10" variable="y" concept="you" />
        <mention id="written_nj01.11" variable="y" concept="you" />
        <mention id="written_nj01.13" variable="y" concept="you" />
        <mention id="written_nj01.13" variable="y2" concept="you" />
        <mention id="written_nj01.15" variable="y" concept="you" />
        <implicitrole id="written_nj01.16" parentvariable="s" parentconcept="soften-01" argument="ARG0" />
        <mention id="written_nj01.17" variable="y" concept="you" />
        <mention id="written_nj01.19" variable="y" concept="you" />
        <mention id="written_nj01.20" variable="y" concept="you" />
        <mention id="written_nj01.20" variable="y2" concept="you" />
        <mention id="written_nj01.21" variable="y" concept="you" />
        <mention id="written_nj01.22" variable="y" concept="you" />
        <mention id="written_nj01.23" variable="y" concept="you" />
        <mention id="written_nj01.25" variable="y" concept="you" />
        <mention id="written_nj01.25" variable="y2" concept="you" />
        <implicitrole id="written_nj01.26" parentvariable="b" parentconcept="brush-01" argument="ARG0" />
        <mention id="written_nj01.28" variable="y" concept="you" />
        <mention id="written_nj01.29" variable="y" concept="you" />
        <implicitrole id="written_nj01.30" parentvariable="s" parentconcept="set-01" argument="ARG0" />
        <mention id="written_nj01.31" variable="y" concept="you" />
        <mention id="written_nj01.32" variable="y" concept="you" />
        <mention id="written_nj01.33" variable="y" concept="you" />
        <mention id="written_nj01.34" variable="y" concept="you" />
        <mention id="written_nj01.36" variable="y" concept="you" />
        <implicitrole id="written_nj01.37" parentvariable="p" parentconcept="paint-02" argument="ARG0" />
        <mention id="written_nj01.38" variable="y" concept="you" />
        <mention id="written_nj01.39" variable="y" concept="you" />
        <mention id="written_nj01.41" variable="y" concept="you" />
        <mention id="written_nj01.43" variable="y" concept="you" />
        <implicitrole id="written_nj01.44" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_nj01.46" variable="y" concept="you" />
        <mention id="written_nj01.47" variable="y" concept="you" />
        <mention id="written_nj01.48" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nj01.2" variable="p" concept="putty" />
        <mention id="written_nj01.16" variable="p" concept="putty" />
        <mention id="written_nj01.17" variable="s2" concept="stuff" />
        <implicitrole id="written_nj01.17" parentvariable="l" parentconcept="lift-01" argument="ARG1" />
        <implicitrole id="written_nj01.19" parentvariable="d" parentconcept="dig-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nj01.4" variable="s" concept="sash" />
        <mention id="written_nj01.5" variable="s3" concept="sash" />
        <mention id="written_nj01.8" variable="s" concept="sash" />
        <mention id="written_nj01.9" variable="i" concept="it" />
        <mention id="written_nj01.11" variable="s" concept="sash" />
        <implicitrole id="written_nj01.12" parentvariable="r" parentconcept="remove-01" argument="ARG2" />
        <mention id="written_nj01.36" variable="s" concept="sash" />
        <mention id="written_nj01.41" variable="s2" concept="sash" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nj01.5" variable="s2" concept="strip" />
        <mention id="written_nj01.6" variable="s" concept="strip" />
        <mention id="written_nj01.7" variable="t" concept="they" />
        <mention id="written_nj01.39" variable="s" concept="stop-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nj01.5" variable="p" concept="paint" />
        <mention id="written_nj01.13" variable="p" concept="paint" />
        <implicitrole id="written_nj01.13" parentvariable="s" parentconcept="scrape-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nj01.7" variable="k" concept="knife" />
        <mention id="written_nj01.17" variable="k" concept="knife" />
        <mention id="written_nj01.33" variable="k" concept="knife" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nj01.8" variable="p" concept="person" />
        <mention id="written_nj01.9" variable="s" concept="she" />
        <mention id="written_nj01.21" variable="p2" concept="person" />
        <mention id="written_nj01.22" variable="s2" concept="she" />
        <mention id="written_nj01.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nj01.8" variable="c" concept="cord" />
        <mention id="written_nj01.9" variable="t2" concept="they" />
        <mention id="written_nj01.10" variable="c" concept="cord" />
        <mention id="written_nj01.39" variable="c2" concept="cord" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nj01.11" variable="s2" concept="sawhorse" />
        <mention id="written_nj01.36" variable="s2" concept="sawhorse" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nj01.12" variable="g" concept="glass" />
        <mention id="written_nj01.21" variable="p3" concept="pane" />
        <mention id="written_nj01.21" variable="i" concept="it" />
        <implicitrole id="written_nj01.22" parentvariable="r2" parentconcept="resist-01" argument="ARG0" />
        <mention id="written_nj01.23" variable="g" concept="glass" />
        <implicitrole id="written_nj01.23" parentvariable="p" parentconcept="put-01" argument="ARG1" />
        <mention id="written_nj01.25" variable="g2" concept="glass" />
        <mention id="written_nj01.30" variable="p" concept="pane" />
        <mention id="written_nj01.32" variable="g" concept="glass" />
        <mention id="written_nj01.37" variable="g" concept="glass" />
        <mention id="written_nj01.43" variable="p2" concept="pane" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nj01.13" variable="t" concept="test-01" />
        <mention id="written_nj01.14" variable="t" concept="this" />
        <implicitrole id="written_nj01.14" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nj01.14" variable="t2" concept="thing" />
        <mention id="written_nj01.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nj01.15" variable="r" concept="respirator" />
        <implicitrole id="written_nj01.15" parentvariable="k" parentconcept="keep-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nj01.19" variable="t" concept="triangle" />
        <mention id="written_nj01.20" variable="t" concept="this" />
        <mention id="written_nj01.31" variable="p" concept="point" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nj01.20" variable="j" concept="jar" />
        <mention id="written_nj01.31" variable="j" concept="jar" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nj01.23" variable="e" concept="edge" />
        <mention id="written_nj01.30" variable="e" concept="edge" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nj01.25" variable="g" concept="groove" />
        <mention id="written_nj01.29" variable="g" concept="groove" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nj01.26" variable="o" concept="oil" />
        <mention id="written_nj01.46" variable="o" concept="oil" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nj01.26" variable="a" concept="and" />
        <mention id="written_nj01.27" variable="s2" concept="step" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nj01.29" variable="l" concept="layer" />
        <mention id="written_nj01.30" variable="b" concept="bed" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nj01.32" variable="r2" concept="rope" />
        <mention id="written_nj01.33" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_nj01.34" variable="a" concept="attempt-01" />
        <mention id="written_nj01.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_nj01.37" variable="r" concept="run-04" />
        <mention id="written_nj01.38" variable="o" concept="overlap-01" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="written_nj01.41" variable="s" concept="sheet" />
        <mention id="written_nj01.42" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="written_nj01.43" variable="g" concept="glazier" />
        <mention id="written_nj01.44" variable="h2" concept="he" />
        <implicitrole id="written_nj01.44" parentvariable="h3" parentconcept="have-03" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="written_nj01.46" variable="r" concept="rag" />
        <mention id="written_nj01.47" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
