<document>
  <sentences docid="umr_0035">
    <amr id="umr_0035.DF-200-192434-451_7650.1" order="1" />
    <amr id="umr_0035.DF-200-192434-451_7650.2" order="2" />
    <amr id="umr_0035.DF-200-192434-451_7650.3" order="3" />
    <amr id="umr_0035.DF-200-192434-451_7650.4" order="4" />
    <amr id="umr_0035.DF-200-192434-451_7650.5" order="5" />
    <amr id="umr_0035.DF-200-192434-451_7650.6" order="6" />
    <amr id="umr_0035.DF-200-192434-451_7650.7" order="7" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="umr_0035.DF-200-192434-451_7650.1" variable="s1f" concept="film" />
        <mention id="umr_0035.DF-200-192434-451_7650.2" variable="s2i" concept="it" />
        <mention id="umr_0035.DF-200-192434-451_7650.3" variable="s3m" concept="movie" />
        <mention id="umr_0035.DF-200-192434-451_7650.4" variable="s4i2" concept="it" />
        <mention id="umr_0035.DF-200-192434-451_7650.5" variable="s5w" concept="work-of-art" />
        <mention id="umr_0035.DF-200-192434-451_7650.7" variable="s7i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="umr_0035.DF-200-192434-451_7650.1" variable="s1i" concept="i" />
        <implicitrole id="umr_0035.DF-200-192434-451_7650.2" parentvariable="s2a2" parentconcept="ask-01" argument="ARG0" />
        <implicitrole id="umr_0035.DF-200-192434-451_7650.3" parentvariable="s3p" parentconcept="plan-01" argument="ARG0" />
        <implicitrole id="umr_0035.DF-200-192434-451_7650.3" parentvariable="s3s" parentconcept="see-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="umr_0035.DF-200-192434-451_7650.4" variable="s4i" concept="i" />
        <mention id="umr_0035.DF-200-192434-451_7650.5" variable="s5i" concept="i" />
        <mention id="umr_0035.DF-200-192434-451_7650.7" variable="s7i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="umr_0035.DF-200-192434-451_7650.5" variable="s5s" concept="she" />
        <mention id="umr_0035.DF-200-192434-451_7650.5" variable="s5p3" concept="person" />
      </identchain>
    </identity>
  </relations>
</document>
