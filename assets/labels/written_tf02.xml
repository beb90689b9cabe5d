<document>
  <sentences docid="written_tf02">
    <amr id="written_tf02.1" order="1" />
    <amr id="written_tf02.2" order="2" />
    <amr id="written_tf02.3" order="3" />
    <amr id="written_tf02.4" order="4" />
    <amr id="written_tf02.5" order="5" />
    <amr id="written_tf02.6" order="6" />
    <amr id="written_tf02.7" order="7" />
    <amr id="written_tf02.8" order="8" />
    <amr id="written_tf02.9" order="9" />
    <amr id="written_tf02.10" order="10" />
    <amr id="written_tf02.11" order="11" />
    <amr id="written_tf02.12" order="12" />
    <amr id="written_tf02.13" order="13" />
    <amr id="written_tf02.14" order="14" />
    <amr id="written_tf02.15" order="15" />
    <amr id="written_tf02.16" order="16" />
    <amr id="written_tf02.17" order="17" />
    <amr id="written_tf02.18" order="18" />
    <amr id="written_tf02.19" order="19" />
    <amr id="written_tf02.20" order="20" />
    <amr id="written_tf02.21" order="21" />
    <amr id="written_tf02.22" order="22" />
    <amr id="written_tf02.23" order="23" />
    <amr id="written_tf02.24" order="24" />
    <amr id="written_tf02.25" order="25" />
    <amr id="written_tf02.26" order="26" />
    <amr id="written_tf02.27" order="27" />
    <amr id="written_tf02.28" order="28" />
    <amr id="written_tf02.29" order="29" />
    <amr id="written_tf02.30" order="30" />
    <amr id="written_tf02.31" order="31" />
    <amr id="written_tf02.32" order="32" />
    <amr id="written_tf02.33" order="33" />
    <amr id="written_tf02.34" order="34" />
    <amr id="written_tf02.35" order="35" />
    <amr id="written_tf02.36" order="36" />
    <amr id="written_tf02.37" order="37" />
    <amr id="written_tf02.38" order="38" />
    <amr id="written_tf02.39" order="39" />
    <amr id="written_tf02.40" order="40" />
    <amr id="written_tf02.41" order="41" />
    <amr id="written_tf02.42" order="42" />
    <amr id="written_tf02.43" order="43" />
    <amr id="written_tf02.44" order="44" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tf02.1" variable="m" concept="mole" />
        <mention id="written_tf02.2" variable="t" concept="they" />
        <mention id="written_tf02.3" variable="t" concept="they" />
        <mention id="written_tf02.22" variable="m" concept="mole" />
        <mention id="written_tf02.31" variable="d" concept="dig-01" />
        <implicitrole id="written_tf02.31" parentvariable="d2" parentconcept="do-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tf02.4" variable="m" concept="mole" />
        <mention id="written_tf02.5" variable="h" concept="he" />
        <mention id="written_tf02.6" variable="h2" concept="he" />
        <mention id="written_tf02.7" variable="h2" concept="he" />
        <mention id="written_tf02.14" variable="t" concept="thing" />
        <mention id="written_tf02.15" variable="a" concept="animal" />
        <mention id="written_tf02.16" variable="h" concept="he" />
        <mention id="written_tf02.20" variable="p" concept="person" />
        <mention id="written_tf02.21" variable="h" concept="he" />
        <mention id="written_tf02.23" variable="h" concept="he" />
        <mention id="written_tf02.24" variable="h" concept="he" />
        <implicitrole id="written_tf02.25" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <mention id="written_tf02.29" variable="p2" concept="person" />
        <mention id="written_tf02.30" variable="h" concept="he" />
        <mention id="written_tf02.33" variable="p2" concept="person" />
        <implicitrole id="written_tf02.35" parentvariable="b" parentconcept="bite-01" argument="ARG0" />
        <mention id="written_tf02.40" variable="p" concept="person" />
        <mention id="written_tf02.41" variable="g" concept="gentleman" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tf02.4" variable="p" concept="person" />
        <mention id="written_tf02.9" variable="v" concept="vicar" />
        <mention id="written_tf02.10" variable="h" concept="he" />
        <mention id="written_tf02.11" variable="h" concept="he" />
        <implicitrole id="written_tf02.11" parentvariable="s" parentconcept="sight-01" argument="ARG0" />
        <mention id="written_tf02.12" variable="h" concept="he" />
        <mention id="written_tf02.14" variable="s2" concept="sir" />
        <mention id="written_tf02.26" variable="v" concept="vicar" />
        <mention id="written_tf02.43" variable="v" concept="vicar" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tf02.4" variable="l2" concept="lawn" />
        <mention id="written_tf02.9" variable="g" concept="grass" />
        <mention id="written_tf02.10" variable="i" concept="it" />
        <mention id="written_tf02.42" variable="l" concept="lawn" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tf02.6" variable="g" concept="gallery" />
        <mention id="written_tf02.7" variable="r2" concept="road" />
        <mention id="written_tf02.17" variable="g" concept="gallery" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tf02.6" variable="p" concept="pond" />
        <mention id="written_tf02.29" variable="p" concept="pond" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tf02.7" variable="t2" concept="thing" />
        <mention id="written_tf02.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tf02.10" variable="h2" concept="heap" />
        <mention id="written_tf02.15" variable="m2" concept="mess" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tf02.10" variable="s2" concept="see-01" />
        <mention id="written_tf02.11" variable="s" concept="sight-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tf02.12" variable="p" concept="person" />
        <mention id="written_tf02.13" variable="y" concept="you" />
        <implicitrole id="written_tf02.14" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_tf02.17" variable="p" concept="person" />
        <mention id="written_tf02.18" variable="h3" concept="he" />
        <mention id="written_tf02.25" variable="m" concept="man" />
        <mention id="written_tf02.36" variable="p" concept="person" />
        <mention id="written_tf02.43" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tf02.17" variable="t2" concept="trap" />
        <mention id="written_tf02.23" variable="t" concept="thing" />
        <mention id="written_tf02.24" variable="i" concept="it" />
        <mention id="written_tf02.32" variable="t" concept="trap" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tf02.18" variable="p" concept="person" />
        <mention id="written_tf02.19" variable="b" concept="boy" />
        <mention id="written_tf02.32" variable="p" concept="person" />
        <mention id="written_tf02.33" variable="h" concept="he" />
        <mention id="written_tf02.34" variable="h3" concept="he" />
        <mention id="written_tf02.35" variable="h" concept="he" />
        <mention id="written_tf02.36" variable="h3" concept="he" />
        <implicitrole id="written_tf02.36" parentvariable="h" parentconcept="have-03" argument="ARG0" />
        <mention id="written_tf02.37" variable="i" concept="i" />
        <mention id="written_tf02.38" variable="y" concept="you" />
        <mention id="written_tf02.39" variable="p" concept="person" />
        <mention id="written_tf02.40" variable="h" concept="he" />
        <mention id="written_tf02.44" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tf02.19" variable="p2" concept="penny" />
        <mention id="written_tf02.44" variable="p2" concept="penny" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tf02.28" variable="r" concept="rain-01" />
        <implicitrole id="written_tf02.28" parentvariable="l" parentconcept="last-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tf02.33" variable="c" concept="cap" />
        <implicitrole id="written_tf02.33" parentvariable="c2" parentconcept="climb-01" argument="ARG1" />
        <mention id="written_tf02.37" variable="c" concept="cap" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tf02.34" variable="f" concept="fur" />
        <mention id="written_tf02.35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tf02.38" variable="s" concept="suck-01" />
        <implicitrole id="written_tf02.39" parentvariable="e" parentconcept="explain-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
